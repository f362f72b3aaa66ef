from django.urls import include, path

from accounts import mail_pages

urlpatterns = [
    path("notifications/", mail_pages.notifications, name="notifications"),
    path("unsubscribe/<str:token>/", mail_pages.unsubscribe),
    path("", include("allauth.account.urls")),
]
