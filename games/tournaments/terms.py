"""Checking a tournament's terms. Every fault is listed, so that one reply can name them all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from core.api.errors import FieldError, Refusal
from decks.building.decks import MOST_SUGGESTIONS
from decks.cards.catalogue import Catalogue, catalogue_of
from decks.cards.names import CardNames
from decks.models.cards import Standing
from games.engine.clocks.presets import DAY, HOUR, MINUTE, Clock
from games.models import Tournament
from games.models.tournaments import DeadlineRule, TournamentFormat

MOST_PLAYERS = 256
MOST_IN_A_ROUND_ROBIN = 64
LONGEST_SECONDS = 365 * DAY
"""Of a round, of its extensions, and of the wait for a start."""
BANKS_IN_A_ROUND = 10

ONLY_FOR = {
    "best_of": (1, TournamentFormat.KNOCKOUT),
    "wave_size": (None, TournamentFormat.ROUND_ROBIN),
    "swiss_rounds": (None, TournamentFormat.SWISS),
}
"""The value that a setting has in the other formats, and the format that it is for."""


def refuse(faults: Iterable[FieldError]) -> None:
    if listed := list(faults):
        raise Refusal(listed[0].code, listed[0].detail, listed)


def bad(field: str, detail: str) -> FieldError:
    return FieldError(field, "bad_setting", detail)


def most_players(format: str) -> int:
    return MOST_IN_A_ROUND_ROBIN if format == TournamentFormat.ROUND_ROBIN else MOST_PLAYERS


def usual_round_seconds(clock: Clock, best_of: int = 1) -> int:
    return min(max(HOUR, BANKS_IN_A_ROUND * clock.cap_seconds) * best_of, LONGEST_SECONDS)


def usual_no_show_seconds(clock: Clock) -> int:
    return max(10 * MINUTE, clock.bank_seconds)


def legal_cards(tournament: Tournament) -> Catalogue:
    """Its release, with its own bans added."""
    catalogue = catalogue_of(tournament.release_id)
    banned = {
        key: replace(catalogue.printings[key], standing=Standing.BANNED)
        for key in tournament.bans
        if key in catalogue.cards
    }
    return replace(catalogue, printings={**catalogue.printings, **banned}) if banned else catalogue


def card_keys(
    catalogue: Catalogue, typed: Sequence[str], field: str
) -> tuple[list[str], list[FieldError]]:
    names, keys = CardNames(catalogue.cards.values()), []
    faults: list[FieldError] = []
    for text in typed:
        if card := catalogue.cards.get(text) or names.find(text):
            keys.append(card.key)
            continue
        near = names.nearest(text) if len(faults) < MOST_SUGGESTIONS else []
        hint = f" Did you mean {' or '.join(f'“{name}”' for name in near)}?" if near else ""
        faults.append(FieldError(field, "unknown_card", f"There is no card “{text}”.{hint}"))
    return keys, faults


def treasure_faults(catalogue: Catalogue, keys: Sequence[str]) -> Iterator[FieldError]:
    for key in keys:
        if not catalogue.language.facets(catalogue.cards[key]).collectible:
            yield bad("treasures", f"{catalogue.name_of(key)} is not a treasure.")


def format_faults(tournament: Tournament) -> Iterator[FieldError]:
    for field, (usual, format) in ONLY_FOR.items():
        if tournament.format != format and getattr(tournament, field) != usual:
            yield bad(field, f"{field} is only for the format {format}.")
    if tournament.format == TournamentFormat.KNOCKOUT:
        if tournament.seats != 2:
            yield bad("seats", "A knock-out has tables of two.")
        if tournament.at_deadline != DeadlineRule.FASTER_WINS:
            yield bad("at_deadline", "A knock-out needs a winner, so the faster player wins.")


def entry_faults(tournament: Tournament) -> Iterator[FieldError]:
    """Of its size and its editions."""
    most = most_players(tournament.format)
    if not tournament.seats <= tournament.max_players <= most:
        yield bad("max_players", f"This format takes from {tournament.seats} to {most} players.")
    if bool(tournament.repeat_days) != bool(tournament.standing and tournament.starts_at):
        detail = "A standing cup that starts on a date needs the days between its editions."
        yield bad("repeat_days", f"{detail} No other tournament takes them.")


def date_faults(starts_at: datetime | None) -> Iterator[FieldError]:
    if starts_at is None:
        return
    ahead = (starts_at - timezone.now()).total_seconds()
    if ahead <= 0:
        yield FieldError("starts_at", "in_the_past", "That date has passed.")
    if ahead > LONGEST_SECONDS:
        yield bad("starts_at", "A tournament must start within a year.")


def pace_faults(tournament: Tournament, clock: Clock) -> Iterator[FieldError]:
    if clock.on_timeout == "bot":
        yield bad("clock", "No bot may take over a seat in a tournament.")
    if tournament.no_show_seconds > tournament.round_seconds:
        yield bad("no_show_seconds", "The wait for a no-show is longer than the round.")
