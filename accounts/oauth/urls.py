from django.urls import path

from accounts.oauth import pages, views

urlpatterns = [
    path("oauth/authorize/", views.Consent.as_view()),
    path("oauth/token/", views.Exchange.as_view()),
    path("oauth/revoke/", views.Revocation.as_view()),
    path(".well-known/oauth-authorization-server", views.metadata),
    path("accounts/apps/", pages.authorised_apps, name="authorised_apps"),
]
