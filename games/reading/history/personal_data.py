"""All that the server holds about one person, for them to download."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import chain
from typing import Any, Literal

import msgspec
from django.db import models
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from core.web.downloads import Download
from games.matches.selectors import matches_of
from games.models import Block, ModeratorAct, Notice, Report, Seat
from games.models.moderation import acts_told_to
from games.models.notices import told_to
from games.reading.projection import MatchSummary, summarise_all

EXPORT_NAME = "bellpost-account.json"
MATCHES_IN_A_PART = 25
RECORDS_IN_A_PART = 100

Plain = str | int | float | bool | None | list[str]
Value = Plain | dict[str, Plain | dict[str, Plain]]

_CREDENTIAL = re.compile(r"secret|digest|token|password|checksum|(^|_)(key|code)$|challenge|nonce")
# Who has blocked or reported the user is that player's own business, and the log is the staff's.
_NOT_THEIRS = {(Block, "blocked"), (Report, "user"), (ModeratorAct, "user")}
# A mail holds links that prove its reader owns the address, so only its envelope is exported.
_SEALED = {"accounts.Delivery.facts", "accounts.Delivery.body"}
_SEAT_FIELDS = ("match", "number", "deck", "deck_name", "treasures", "entropy", "orders", "errands")


class AccountExport(Struct):
    """`records` has every row that the account owns, by kind, such as `decks.deck`.

    Credentials are left out. A value of any other shape than those listed is given as JSON text.
    """

    format: Literal["bellpost-account"]
    version: int
    exported_at: datetime
    username: str
    email: str
    joined_at: datetime
    last_login: datetime | None
    matches: list[MatchSummary]
    records: dict[str, list[dict[str, Value]]]


def export_account(user: User) -> Download:
    """An `AccountExport`, which grows with the account's history and so is written in parts."""
    return Download(_parts(user), "application/json", EXPORT_NAME)


def _parts(user: User) -> Iterator[bytes]:
    when = {"exported_at": timezone.now(), "joined_at": user.date_joined}
    who = {"username": user.username, "email": user.email, "last_login": user.last_login}
    heading = msgspec.json.encode({"format": "bellpost-account", "version": 1, **who, **when})
    yield heading.removesuffix(b"}") + b',"matches":['
    yield from _items(_matches(user))
    kinds = defaultdict(list)
    for model, fields, owned in _owned(user):
        kinds[model._meta.label_lower].append(_records(model, fields, owned))
    for place, kind in enumerate(sorted(kinds)):
        yield (b"]," if place else b'],"records":{') + msgspec.json.encode(kind) + b":["
        yield from _items(chain(*kinds[kind]))
    yield b"]}}"


def _items(batches: Iterable[Sequence[object]]) -> Iterator[bytes]:
    """The inside of one JSON array."""
    comma = b""
    for batch in filter(None, batches):
        yield comma + msgspec.json.encode(batch)[1:-1]
        comma = b","


def _matches(user: User) -> Iterator[list[MatchSummary]]:
    left = matches = matches_of(user).order_by("created_at", "id")
    while batch := list(left[:MATCHES_IN_A_PART]):
        yield summarise_all(batch, user)
        at, last_id = batch[-1].created_at, batch[-1].id
        left = matches.filter(created_at__gte=at).exclude(created_at=at, id__lte=last_id)


def _records(model: Any, fields: list[Any], owned: models.Q) -> Iterator[list[dict[str, Value]]]:
    rows = model._base_manager.filter(owned).order_by("pk")
    left = rows = rows.prefetch_related(*(field.name for field in fields if _is_named(field)))
    while batch := list(left[:RECORDS_IN_A_PART]):
        yield [{field.name: _value(row, field) for field in fields} for row in batch]
        left = rows.filter(pk__gt=batch[-1].pk)


def relations_to(model: type[models.Model]) -> list[models.ManyToOneRel]:
    """Every foreign key that points at the model, those with no reverse name included."""
    fields = model._meta.get_fields(include_hidden=True)
    return [field for field in fields if isinstance(field, models.ManyToOneRel)]


def _owned(user: User) -> Iterator[tuple[Any, list[Any], models.Q]]:
    """Found from the schema, so that a new model is exported without anyone remembering to.

    A row is the user's if it goes when the account goes, or if it hangs from one of their seats.
    """
    yield Seat, [Seat._meta.get_field(name) for name in _SEAT_FIELDS], models.Q(user=user)
    yield Notice, _shown_fields(Notice), told_to(user)
    told = [ModeratorAct._meta.get_field(name) for name in ("kind", "text", "reason", "created_at")]
    yield ModeratorAct, told, acts_told_to(user)
    for parent, path in ((User, ""), (Seat, "__user")):
        for relation in relations_to(parent):
            model: Any = relation.related_model
            name = relation.field.name
            if relation.on_delete is models.CASCADE and (model, name) not in _NOT_THEIRS:
                yield model, _shown_fields(model), models.Q(**{name + path: user})


def _shown_fields(model: Any) -> list[Any]:
    """Not serial ids: a gap in one's own notices would show that an opponent's order acted."""
    return [
        field
        for field in model._meta.concrete_fields
        if not isinstance(field, models.BinaryField | models.AutoField)
        and not (_CREDENTIAL.search(field.name) or str(field) in _SEALED)
    ]


def _is_named(field: Any) -> bool:
    """Whether it points at a row whose id means nothing outside the database."""
    return field.is_relation and not isinstance(field.target_field, models.UUIDField)


def _value(row: models.Model, field: Any) -> Any:
    value = getattr(row, field.name if _is_named(field) else field.attname)
    if isinstance(value, Seat):
        value = value.match_id
    plain = msgspec.to_builtins(value, enc_hook=str)
    try:
        return msgspec.convert(plain, Value)
    except msgspec.ValidationError:
        return msgspec.json.encode(plain).decode()
