from django.urls import include, path

from accounts.pages import apps, availability, mail, tokens

urlpatterns = [
    path("notifications/", mail.notifications, name="notifications"),
    path("availability/", availability.availability, name="availability"),
    path("tokens/", tokens.tokens, name="tokens"),
    path("apps/", apps.all_apps, name="authorised_apps"),
    path("apps/<slug:client_id>/", apps.one_app, name="app"),
    path("unsubscribe/<str:token>/", mail.unsubscribe),
    path("", include("allauth.account.urls")),
]
