from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.request import Request

from accounts.models import Token, User
from accounts.services.tokens import use_token
from config.api.push.listening import is_reread


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Token] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _, secret = header.partition(" ")
        if scheme.lower() != "bearer":
            raise AuthenticationFailed("Send `Authorization: Bearer <token>`.", "invalid_token")
        token = use_token(secret.strip(), note_use=not is_reread(request))
        if token is None:
            raise AuthenticationFailed("The token is unknown or revoked.", "invalid_token")
        return token.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class CookieAuthentication(SessionAuthentication):
    """For streams alone, since a page's `EventSource` cannot send a header."""


class CookieScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "accounts.api.authentication.CookieAuthentication"
    name = "cookie"
    priority = 1


def visitor(request: Request) -> User | None:
    """The caller, on a route that anyone may use."""
    return request.user if isinstance(request.user, User) else None


def caller(request: Request) -> User:
    if (user := visitor(request)) is None:
        raise NotAuthenticated
    return user
