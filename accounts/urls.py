from django.urls import include, path

from accounts.pages import apps, availability, devices, mail, tokens

urlpatterns = [
    path("notifications/", mail.notifications, name="notifications"),
    path("devices/", devices.add),
    path("devices/renew/", devices.renew),
    path("devices/<uuid:id>/remove/", devices.remove, name="remove_device"),
    path("devices/<uuid:id>/test/", devices.test, name="test_device"),
    path("availability/", availability.availability, name="availability"),
    path("tokens/", tokens.tokens, name="tokens"),
    path("apps/", apps.all_apps, name="authorised_apps"),
    path("apps/<slug:client_id>/", apps.one_app, name="app"),
    path("unsubscribe/<str:token>/", mail.unsubscribe),
    path("", include("allauth.account.urls")),
]
