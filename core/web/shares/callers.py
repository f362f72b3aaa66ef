"""Whose a request is, as far as the event loop can tell without asking the database.

A thread that authenticates a request says whose it was. Later requests with the same token or
session then count as that account's. This never lets anyone in: it only chooses their queue.
"""

import time
from collections import OrderedDict
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.http import HttpRequest, parse_cookie
from django.http.response import HttpResponseBase

from core.api.client_addresses import address_behind
from core.web.page_middleware import GetResponse

Scope = dict[str, Any]

MOST_REMEMBERED = 20_000
REMEMBERED_SECONDS = 600
_ACCOUNT = "bellpost.account"

_accounts: OrderedDict[int, tuple[str, float]] = OrderedDict()
"""By the hash of a request's credentials: its account, and until when. The oldest come first."""


def caller_of(scope: Scope) -> str:
    """An account or an address. Credentials not yet checked are apart from the address's others."""
    credentials = _credentials(scope)
    if credentials and (known := _accounts.get(credentials)) and time.monotonic() < known[1]:
        return known[0]
    forwarded = b",".join(value for name, value in scope["headers"] if name == b"x-forwarded-for")
    address = address_behind(forwarded.decode("latin-1"), (scope.get("client") or ("",))[0])
    return f"unchecked:{address}" if credentials else f"address:{address}"


def note_account(request: HttpRequest, user_id: object) -> None:
    """On the request's thread. None says that its credentials are nobody's."""
    if scope := request.META.get("asgi.scope"):
        scope[_ACCOUNT] = user_id


def remember(scope: Scope) -> None:
    """On the event loop, once a thread has answered."""
    if _ACCOUNT not in scope or not (credentials := _credentials(scope)):
        return
    _accounts.pop(credentials, None)
    if user_id := scope.pop(_ACCOUNT):
        _accounts[credentials] = (f"account:{user_id}", time.monotonic() + REMEMBERED_SECONDS)
        if len(_accounts) > MOST_REMEMBERED:
            _accounts.popitem(last=False)


def middleware(get_response: GetResponse) -> GetResponse:
    """Notes the account of a session, if the page has read it anyway."""

    def note_session(request: HttpRequest) -> HttpResponseBase:
        response, session = get_response(request), request.session
        if session.accessed and (sent := request.COOKIES.get(settings.SESSION_COOKIE_NAME)):
            # Signing in or out changes the key, and the old one is then nobody's.
            note_account(request, session.get(SESSION_KEY) if session.session_key == sent else None)
        return response

    return note_session


def _credentials(scope: Scope) -> int:
    sent: list[object] = []
    for name, value in scope["headers"]:
        if name == b"authorization":
            sent.append(value)
        elif name == b"cookie":
            session = parse_cookie(value.decode("latin-1")).get(settings.SESSION_COOKIE_NAME)
            sent += [session] if session else []
    return hash(tuple(sent)) if sent else 0
