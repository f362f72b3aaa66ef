from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request

from accounts.models import User
from accounts.tokens.scopes import is_within_seat, scope_for
from accounts.tokens.services import Access, use_token
from accounts.users.current import user_of
from core.api.errors import Forbidden, Unauthorized
from core.web.shares.callers import note_account
from core.web.streams.views import is_reread


class BearerAuthentication(BaseAuthentication):
    """It checks scopes too, since a view that sets its own permissions would drop the check."""

    def authenticate(self, request: Request) -> tuple[User, Access] | None:
        header = request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _, secret = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Unauthorized("invalid_token", "Send `Authorization: Bearer <token>`.")
        try:
            access = use_token(secret.strip(), note_use=not is_reread(request))
        except Unauthorized:
            note_account(request, None)
            raise
        note_account(request, access.user.pk)
        _check_scope(access, request)
        return access.user, access

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class CookieAuthentication(SessionAuthentication):
    """For streams alone, since a page's `EventSource` cannot send a header."""


def _check_scope(access: Access, request: HttpRequest) -> None:
    if (needed := scope_for(request.method or "", request.path_info)) is None:
        return
    if needed not in access.scopes:
        raise Forbidden("insufficient_scope", f"This needs a token with the scope `{needed}`.")
    if access.match_id and not is_within_seat(request.path_info, access.match_id):
        detail = f"This token is only for your seat in the match {access.match_id}."
        raise Forbidden("insufficient_scope", detail)


def caller(request: HttpRequest) -> User:
    """The user, in a view that only a signed-in one can reach."""
    if (user := user_of(request)) is None:
        raise NotAuthenticated
    return user


def access_of(request: Request) -> Access:
    access: object = request.auth
    if not isinstance(access, Access):
        raise NotAuthenticated
    return access
