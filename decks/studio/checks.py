"""Why a card cannot go into the draft, said to a designer and placed at its field."""

import re
from collections.abc import Collection, Iterator, Sequence

import msgspec
from msgspec.structs import replace

from core.api.errors import MAX_LISTED_ERRORS, FieldError, Refusal
from decks.cards.catalogue import Catalogue
from decks.language.base import Problem
from decks.language.reading import catalogue_problems
from decks.models.cards import Standing
from decks.studio.deck_repair import unmendable_starter_decks
from decks.studio.draft import Draft
from decks.studio.wording import field_in_words

MOST_CARDS = 10_000


def lint(catalogue: Catalogue) -> list[Problem]:
    """Why these cards could not be a release together."""
    language, cards = catalogue.language, catalogue.cards
    problems = [_placed(problem, catalogue) for problem in catalogue_problems(language, cards)]
    problems += [
        Problem("not_bannable", "No deck holds this kind of card. Retire it.", key, "standing")
        for key in sorted(catalogue.banned)
        if not language.facets(cards[key]).in_decks
    ]
    if len(catalogue.printings) > MOST_CARDS:
        problems.append(Problem("too_many_cards", f"A game may have {MOST_CARDS:,} cards."))
    return problems


def release_problems(catalogue: Catalogue) -> list[Problem]:
    """Why these cards may not be published or tried."""
    return lint(catalogue) or unmendable_starter_decks(catalogue)


def new_problems(before: Draft, after: Draft) -> list[Problem]:
    """What a change would break. What is broken already must not stop it from being fixed."""
    known = set(lint(before.catalogue))
    problems = [problem for problem in lint(after.catalogue) if problem not in known]
    for key, printing in after.changes.items():
        old = before.released.printings.get(key)
        if old is None and printing.standing == Standing.RETIRED:
            message = "This card was never published. Discard it instead."
            problems.append(Problem("never_published", message, key, "standing"))
    return problems


def _placed(problem: Problem, catalogue: Catalogue) -> Problem:
    """A broken reference names only its field, so find where in the card that is."""
    if problem.card and problem.field:
        data = msgspec.to_builtins(catalogue.cards[problem.card])
        for path, value in texts_in(data):
            if path.endswith(f".{problem.field}") and repr(value) in problem.message:
                return replace(problem, field=path)
    return problem


def texts_in(data: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Every text in a card's plain data, with its path."""
    if isinstance(data, str):
        yield path, data
    elif isinstance(data, dict | list | tuple):
        for name, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from texts_in(part, f"{path}.{name}".lstrip("."))


def dotted(field: str) -> str:
    """`abilities[0].cost` as the API writes paths: `abilities.0.cost`."""
    return re.sub(r"\[(\d+)\]", r".\1", field)


def invalid_card(
    problems: Sequence[Problem], key: str | None = None, outside: Collection[str] = ()
) -> Refusal:
    """Problems of the card `key` are at its fields. Those it causes elsewhere name their card.

    `outside` are fields that were sent beside the definition, not in it.
    """
    errors = []
    for problem in problems:
        if key and problem.card not in (None, key):
            errors.append(FieldError(None, problem.code, f"{problem.card}: {problem.message}"))
        elif problem.field in ("standing", *outside):
            errors.append(FieldError(problem.field, problem.code, problem.message))
        else:
            field = ".".join(filter(None, ("definition", dotted(problem.field or ""))))
            errors.append(FieldError(field, problem.code, problem.message))
    return refusal("invalid_card", errors)


def in_words(error: FieldError) -> str:
    """A file or a deck list is not named, since the error says where in it the mistake is."""
    field = re.sub(r"^(definition|file|text(\.\d+)?$|cards$)", "", error.field or "")
    return ": ".join(filter(None, (field_in_words(field), error.detail)))


def refusal(code: str, errors: Sequence[FieldError], kind: type[Refusal] = Refusal) -> Refusal:
    summary = " ".join(map(in_words, errors[:5]))
    return kind(code, summary, errors[:MAX_LISTED_ERRORS])
