"""The tables that a move may need, from its caller's credentials to its reply.

They are not simply all tables: a lock on one that no move needs must not fail `/readyz`.
"""

from django.apps import apps

from core.db.writability import Tables

_WRITTEN = (
    "accounts.Availability",
    "accounts.Delivery",
    "accounts.Token",
    "accounts.Webhook",
    "decks.Treasure",
    "games.Match",
    "games.Move",
    "games.Notice",
    "games.Pairing",
    "games.Rating",
    "games.Seat",
)
_READ = (
    "decks.CardRevision",
    "decks.ReleaseEntry",
    "games.AccountOrders",
    "oauth2_provider.AccessToken",
    "sessions.Session",
)
"""Besides those that a written row refers to."""


def tables() -> Tables:
    written = [apps.get_model(label)._meta for label in _WRITTEN]
    read = {apps.get_model(label)._meta.db_table for label in _READ} | {
        field.related_model._meta.db_table
        for table in written
        for field in table.concrete_fields
        if field.related_model and getattr(field, "db_constraint", False)
    }
    names = [table.db_table for table in written]
    return Tables(names, sorted(read.difference(names)))
