"""Changing a game's draft. Nothing here reaches players until it is published."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.db import transaction

from accounts.models import User
from accounts.users.roles import require
from core.api.errors import Conflict, Refusal
from decks.cards.catalogue import Printing
from decks.language.reading import InvalidCard
from decks.language.refusals import TextProblem
from decks.models import Art, Card, CardRevision, DraftEntry, HistoryEntry
from decks.models.cards import Standing
from decks.models.studio import Deed
from decks.studio import DRAFT_CARDS
from decks.studio.checks import invalid_card, new_problems
from decks.studio.definitions import OtherCards, checked_card, numbered, without_text_fields
from decks.studio.draft import Draft
from decks.studio.history import history
from decks.studio.merging import merged
from decks.studio.publishing import lock_cards, write_draft
from decks.studio.wording import field_in_words


def locked_draft(user: User, game: str) -> Draft:
    """For a designer to change, inside a transaction."""
    require(user, DRAFT_CARDS)
    lock_cards(game)
    return Draft.read(game)


def check_among_others(draft: Draft, printing: Printing, *tokens: Printing) -> None:
    if problems := new_problems(draft, draft.with_changes([printing, *tokens])):
        own = [problem for problem in problems if problem.card == printing.card.key]
        raise invalid_card(own or problems, printing.card.key)


class TextRefused(Refusal):
    """An `invalid_card` that knows the place in the rules text."""

    def __init__(self, refusal: Refusal, problem: TextProblem) -> None:
        super().__init__(refusal.code, refusal.detail, refusal.errors)
        self.problem = problem


def proposal(draft: Draft, old: Printing | None, fields: Mapping[str, Any]) -> list[Printing]:
    """`old`, or a new card, with any of `definition`, `rules_text`, `name`, `standing`, `reason`
    and `art`. After it come any new tokens that its text describes."""
    language, key = draft.catalogue.language, old.card.key if old else None
    data = fields.get("definition", old.definition if old else {})
    if isinstance(data, dict):
        data = ({"key": key} if key else {}) | numbered(language, data, draft.free_numbers())
        data |= {"name": fields["name"]} if "name" in fields else {}
        if "rules_text" in fields:
            data = without_text_fields(language, data) | {"rules_text": fields["rules_text"]}
    try:
        others = OtherCards.of(language, draft.catalogue.cards, [data] * isinstance(data, dict))
        card = checked_card(language, data, others, old.card if old else None)
    except InvalidCard as error:
        refusal = invalid_card(error.problems, outside=fields.keys() & {"rules_text"})
        in_text = [problem for problem in error.problems if isinstance(problem, TextProblem)]
        raise TextRefused(refusal, in_text[0]) if in_text else refusal from None
    if key and card.key != key:
        detail = "A key never changes. Rename the card, or duplicate it."
        raise Refusal.of_field("definition.key", "key_changed", detail)
    if not key and card.key in draft.catalogue.printings:
        detail = f"{draft.catalogue.name_of(card.key)} has the key {card.key!r}. Choose another."
        raise Conflict.of_field("definition.key", "key_taken", detail)
    art = fields.get("art", old and old.art) or None
    if art and not Art.objects.filter(id=art).exists():
        raise Refusal.of_field("art", "unknown_art", "Upload the picture first.")
    standing = Standing(fields.get("standing", old.standing if old else Standing.ACTIVE))
    reason = reason_for(standing, old, fields.get("reason"), fields.get("note", ""))
    return [Printing(card, standing, art, reason=reason), *map(Printing, others.needed_by([card]))]


def reason_for(standing: Standing, old: Printing | None, given: str | None, fallback: str) -> str:
    """`fallback` is for a card that is banned or retired just now, with no reason given."""
    if standing == Standing.ACTIVE:
        return ""
    if given is not None:
        return given
    return old.reason if old and old.standing == standing else fallback


def as_opened(draft: Draft, key: str, version: str) -> Printing | None:
    """The card as it was when it had this version, if it ever did."""
    if (current := draft.catalogue.printings.get(key)) and current.version == version:
        return current
    revisions = CardRevision.objects.filter(card__game=draft.game, card__key=key).order_by("-id")
    printings = (Printing.of(draft.catalogue.language, revision) for revision in revisions)
    return next((printing for printing in printings if printing.version == version), None)


@transaction.atomic
def create_card(user: User, game: str, note: str = "", **fields: Any) -> str:
    """Add a card to the draft, and give its key."""
    draft = locked_draft(user, game)
    printing, *tokens = proposal(draft, None, fields | {"note": note})
    check_among_others(draft, printing, *tokens)
    write_draft(draft, [*tokens, printing], user, note)
    return printing.card.key


@transaction.atomic
def duplicate_card(user: User, game: str, key: str, name: str | None = None, note: str = "") -> str:
    draft = locked_draft(user, game)
    definition, original = draft.copy_of(key), draft.printing(key)
    if name:
        definition["name"] = name
        del definition["key"]
    note = note or f"A copy of {original.card.name}"
    return create_card(user, game, note, definition=definition, art=original.art)


@transaction.atomic
def change_card(
    user: User,
    game: str,
    key: str,
    version: str,
    note: str = "",
    merge: bool = False,
    overrules: str | None = None,
    **fields: Any,
) -> None:
    """Edit, rename, ban, retire or restore a card. `version` is the one that the user saw.

    With `merge`, changes made since then are kept, unless they are to the same fields. Even then
    the user's win, if they have been shown the present version and give it as `overrules`.
    """
    draft = locked_draft(user, game)
    current = draft.printing(key)
    if (opened := as_opened(draft, key, version) if merge else None) is None:
        _check_version(draft, key, version)
        opened = current
    mine, *tokens = proposal(draft, opened, fields | {"note": note})
    both = merged(draft.catalogue.language, opened, mine, current)
    if both.conflicts and overrules != current.version:
        fields_in_words = "; ".join(map(field_in_words, both.conflicts))
        raise _changed_meanwhile(draft, key, f" You both changed: {fields_in_words}.")
    check_among_others(draft, both.printing, *tokens)
    write_draft(draft, [*tokens, both.printing], user, note)


@transaction.atomic
def discard_change(user: User, game: str, key: str, version: str, note: str = "") -> None:
    """Put the card back as the current release has it, or drop it if it is new."""
    draft = locked_draft(user, game)
    _check_version(draft, key, version)
    if key not in draft.changes:
        raise Conflict("not_in_draft", "The draft does not change this card.")
    rest = replace(draft, changes={k: p for k, p in draft.changes.items() if k != key})
    if problems := new_problems(draft, rest):
        raise invalid_card(problems, key)
    card, released = Card.objects.get(game=game, key=key), draft.released.printings.get(key)
    DraftEntry.objects.filter(card=card).delete()
    HistoryEntry.objects.create(
        game=game,
        deed=Deed.DISCARDED,
        card=card,
        before_id=draft.changes[key].revision,
        after_id=released.revision if released else None,
        author=user,
        note=note,
    )


def _check_version(draft: Draft, key: str, version: str) -> None:
    if version != draft.printing(key).version:
        raise _changed_meanwhile(draft, key)


def _changed_meanwhile(draft: Draft, key: str, more: str = "") -> Conflict:
    printing = draft.printing(key)
    last = history(draft.game, key).filter(after=printing.revision).first()
    who = last.author.username if last and last.author else "Someone else"
    detail = f"{who} changed {printing.card.name} after you opened it, so nothing was saved."
    return Conflict("card_changed", detail + more)
