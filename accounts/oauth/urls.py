from django.urls import path

from accounts.oauth import views

urlpatterns = [
    path("oauth/authorize/", views.Consent.as_view()),
    path("oauth/token/", views.Exchange.as_view()),
    path("oauth/revoke/", views.Revocation.as_view()),
    path(".well-known/oauth-authorization-server", views.metadata),
]
