"""Changes to cards as the studio shows them: before publishing, before an import, in history."""

from collections.abc import Mapping
from typing import Literal

import msgspec
from msgspec import Struct

from decks.cards.catalogue import Catalogue, Printing
from decks.cards.differences import FieldChange, field_changes
from decks.models.cards import Standing
from decks.studio.wording import field_in_words


class StudioFieldChange(Struct):
    """`field` is a path in the definition, or `standing`, `reason` or `art`, and `label` says it
    for people. The values are written out."""

    field: str
    before: str
    after: str
    label: str


class StudioChange(Struct):
    """What becomes of one card. A new card's `fields` are all that it has, and its `text_before`
    is null."""

    key: str
    name: str
    kind: str
    change: Literal["created", "edited", "renamed", "banned", "retired", "restored"]
    fields: list[StudioFieldChange]
    text_before: str | None
    text_after: str
    can_cost_a_visit: bool


def deed_of(
    before: Printing | None, after: Printing
) -> Literal["created", "edited", "renamed", "banned", "retired", "restored"]:
    """The most significant thing that the change does to the card."""
    if after.standing != (before.standing if before else Standing.ACTIVE):
        if after.standing == Standing.ACTIVE:
            return "restored"
        return "banned" if after.standing == Standing.BANNED else "retired"
    if before is None:
        return "created"
    return "edited" if before.card.name == after.card.name else "renamed"


def describe(before: Printing | None, after: Printing, catalogue: Catalogue) -> StudioChange:
    """`catalogue` names the cards that these refer to."""
    card, language = after.card, catalogue.language
    if before:
        fields = [
            *field_changes(before.card, card),
            FieldChange("standing", before.standing.value, after.standing.value),
            FieldChange("reason", before.reason, after.reason),
            FieldChange("art", before.art and before.art[:8], after.art and after.art[:8]),
        ]
    else:
        fields = [
            FieldChange(field, None, value)
            for field, value in after.definition.items()
            if field not in ("key", "name", *language.text_fields) and value not in ("", [], None)
            if value is not False
        ]

    def written(field: str, value: object, of: Printing | None) -> str:
        cost = language.cost_text(of.card) if of and field == "cost" else None
        return cost or _written(value)

    return StudioChange(
        key=card.key,
        name=card.name,
        kind=card.kind,
        change=deed_of(before, after),
        fields=[
            StudioFieldChange(
                change.field,
                written(change.field, change.before, before),
                written(change.field, change.after, after),
                field_in_words(change.field),
            )
            for change in fields
            if change.before != change.after
        ],
        text_before=language.text(before.card, catalogue.cards) if before else None,
        text_after=language.text(card, catalogue.cards),
        can_cost_a_visit=language.can_cost_a_visit(card),
    )


def describe_all(
    before: Catalogue, changes: Mapping[str, Printing], after: Catalogue
) -> list[StudioChange]:
    return [describe(before.printings.get(key), new, after) for key, new in changes.items()]


def _written(value: object) -> str:
    if isinstance(value, dict):
        shown = {name: part for name, part in value.items() if part not in (None, [], False)}
        return "(" + ", ".join(f"{name}: {_written(part)}" for name, part in shown.items()) + ")"
    if isinstance(value, list):
        return ", ".join(map(_written, value))
    if value is None or isinstance(value, str):
        return value or ""
    return msgspec.json.encode(value).decode()
