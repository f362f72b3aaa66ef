"""What a token may do. A route's scope follows from its path, so no view can forget to ask."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache


class Scope(StrEnum):
    READ = "read"
    PLAY = "play"
    DECKS = "decks"
    WEBHOOKS = "webhooks"
    ACCOUNT = "account"
    CREDENTIALS = "credentials"
    STAFF = "staff"


APP_SCOPES = {
    Scope.READ.value: "See your name, your decks and your matches, with your hand and chat",
    Scope.PLAY.value: "Start, join, play and concede matches and tournaments, and chat, as you",
    Scope.DECKS.value: "Make, change, share and delete your decks",
    Scope.WEBHOOKS.value: "Manage your webhooks, which go on until they are deleted",
    Scope.ACCOUNT.value: "See your email address, and change your settings, vacation and blocks",
}
"""Those that an OAuth app may ask for, as the consent page words them."""

SEAT_SCOPES = (Scope.READ, Scope.PLAY)
EVERY_SCOPE = "*"
"""How a full token is stored, so that it gains any scope added later."""

_INCLUDE_READ = {Scope.PLAY, Scope.DECKS, Scope.WEBHOOKS}

# Paths under /api/v1/, with the scopes to read and to write. The first match wins.
_RULES: list[tuple[str, Scope | None, Scope | None]] = [
    (r"studio/", Scope.STAFF, Scope.STAFF),
    (r"tokens/current/|(cards|releases|games|clocks|site|push)/", None, None),
    (r"(matches/[^/]+/)?tokens/|apps/|authorisations/", Scope.CREDENTIALS, Scope.CREDENTIALS),
    (r"accounts/me/(email|password|export|delete|bot)/", Scope.CREDENTIALS, Scope.CREDENTIALS),
    (r"matches/|match-requests/|tournaments/|reports/|accounts/me/orders/", Scope.READ, Scope.PLAY),
    # A push can pass a window.
    (r"accounts/me/devices/", Scope.PLAY, Scope.PLAY),
    (r"accounts/me/$", Scope.READ, Scope.ACCOUNT),
    (r"accounts/me/|blocks/", Scope.ACCOUNT, Scope.ACCOUNT),
    (r"webhooks/", Scope.WEBHOOKS, Scope.WEBHOOKS),
    (r"decks/validate/", Scope.READ, Scope.READ),
    (r"(decks|shared-decks|treasures|treasure-decks)/", Scope.READ, Scope.DECKS),
    (r"(lobby|watch|leaderboard|players)/", Scope.READ, Scope.CREDENTIALS),
    # An unlisted route needs the most trusted scope.
    (r"", Scope.CREDENTIALS, Scope.CREDENTIALS),
]
_COMPILED = [(re.compile(f"/api/v1/(?:{path})"), look, change) for path, look, change in _RULES]


def scope_for(method: str, path: str) -> Scope | None:
    """None if any token will do."""
    for pattern, look, change in _COMPILED:
        if pattern.match(path):
            return look if method in ("GET", "HEAD") else change
    return Scope.CREDENTIALS


def is_within_seat(path: str, match_id: object) -> bool:
    """A seat's token stays at its table: it can neither leave for another nor take a new seat."""
    head, own, rest = path.partition(f"/api/v1/matches/{match_id}/")
    return bool(own) and not head and rest not in ("join/", "rematch/")


def with_included(scopes: Iterable[str]) -> frozenset[Scope]:
    named = {scope for scope in Scope if scope in scopes}
    return frozenset(named | {Scope.READ} if named & _INCLUDE_READ else named)


@lru_cache(256)
def read_scopes(stored: str) -> frozenset[Scope]:
    return frozenset(Scope) if stored == EVERY_SCOPE else with_included(stored.split())


def in_order(scopes: Iterable[Scope]) -> list[Scope]:
    return sorted(scopes, key=list(Scope).index)
