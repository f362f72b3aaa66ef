from django.urls import path

from accounts.api import accounts, apps, availability, devices, notifications, site, tokens

urlpatterns = [
    path("site/", site.ThisSite.as_view()),
    path("accounts/", accounts.Accounts.as_view()),
    path("accounts/me/", accounts.Me.as_view()),
    path("accounts/me/bot/", accounts.BotMark.as_view()),
    path("accounts/me/email/", accounts.MyAddress.as_view()),
    path("accounts/me/email/verification/", accounts.Verification.as_view()),
    path("accounts/me/password/", accounts.MyPassword.as_view()),
    path("accounts/me/notifications/", notifications.MyNotifications.as_view()),
    path("accounts/me/devices/", devices.MyDevices.as_view()),
    path("accounts/me/devices/<uuid:id>/", devices.OneDevice.as_view()),
    path("accounts/me/devices/<uuid:id>/test/", devices.DeviceTest.as_view()),
    path("push/key/", devices.ServerKey.as_view()),
    path("accounts/password-resets/", accounts.PasswordResets.as_view()),
    path("accounts/me/availability/", availability.MyAvailability.as_view()),
    path("accounts/me/vacation/", availability.MyVacation.as_view()),
    path("tokens/", tokens.Tokens.as_view()),
    path("tokens/current/", tokens.CurrentToken.as_view()),
    path("tokens/derived/", tokens.DerivedTokens.as_view()),
    path("tokens/<uuid:id>/", tokens.OneToken.as_view()),
    path("apps/", apps.Apps.as_view()),
    path("apps/<slug:client_id>/", apps.OneApp.as_view()),
    path("authorisations/", apps.Authorisations.as_view()),
    path("authorisations/<slug:client_id>/", apps.OneAuthorisation.as_view()),
]
