"""A match that is over, as one file. docs/fair-shuffle.md describes the format."""

from typing import Literal

import msgspec
from msgspec import Struct

from core.api.errors import Conflict
from core.files.text import UnreadableFile, decode_text
from decks.language.base import DeckList
from games.engine import seeds
from games.engine.audit import Randomness
from games.engine.events import Event
from games.matches import history, storage
from games.matches.loaded import LoadedMatch
from games.matches.selectors import events_after
from games.reading.projection import MatchSummary, summarise

FORMAT: Literal["bellpost-match"] = "bellpost-match"
VERSION = 1
MAX_EXPORT_BYTES = 50 * 1024 * 1024


class SeatDeck(Struct):
    """Copies by card key, the card in each slot, and the treasures that the player brought."""

    cards: dict[str, int]
    slots: dict[str, str]
    treasures: list[str]


class MatchExport(Struct):
    """The same for everyone who may see the match. `decks` is by seat."""

    format: Literal["bellpost-match"]
    version: int
    match: MatchSummary
    decks: list[SeatDeck]
    events: list[Event]
    randomness: Randomness


def check_exportable(loaded: LoadedMatch) -> None:
    match = loaded.match
    if not match.is_over:
        raise Conflict("match_not_over", "An export reveals secrets, so it waits for the end.")
    if not match.is_revealed:
        raise Conflict("decks_secret", "An export reveals decks, which its tournament still hides.")
    if match.snapshot is None:
        raise Conflict("match_not_started", "The match never started, so it has no export.")


def export_match(loaded: LoadedMatch) -> MatchExport:
    check_exportable(loaded)
    match = loaded.match
    lists = [(msgspec.convert(seat.deck, DeckList), seat.treasures) for seat in loaded.seats]
    decks = [SeatDeck(dict(deck.cards), dict(deck.slots), brought) for deck, brought in lists]
    events = events_after(loaded, None, 0, match.event_count)
    summary = summarise(loaded, None)
    return MatchExport(FORMAT, VERSION, summary, decks, events, _randomness(loaded))


def _randomness(loaded: LoadedMatch) -> Randomness:
    match, dice = loaded.match, loaded.state.dice
    moves = history.moves_of(match, logged=True)
    logs = [storage.unpack_log(match.game, move.log) for move in moves if move.log]
    return Randomness(
        seed_hash=seeds.commitment(bytes(match.seed)),
        seed=bytes(match.seed).hex(),
        entropy=[seat.entropy for seat in loaded.seats],
        dice_seed=dice.seed.hex(),
        draws=dice.counter,
        shuffles=[shuffle for log in logs for shuffle in log.shuffles],
        rolls=[roll for log in logs for roll in log.rolls],
    )


class _Heading(Struct):
    format: object = None
    version: int = 0
    detail: object = None


class _ShownSeat(Struct):
    entropy: str | None


class _Shown(Struct):
    seed_hash: str
    seed: str
    seats: list[_ShownSeat]


class Checkable(Struct):
    """The parts of an export that a check reads. The rest may be from any later release."""

    match: _Shown
    randomness: Randomness

    def agrees_with_itself(self) -> bool:
        shown, used = self.match, self.randomness
        entropy = [seat.entropy or "" for seat in shown.seats]
        return (shown.seed_hash, shown.seed, entropy) == (used.seed_hash, used.seed, used.entropy)


def read_export(data: bytes) -> Checkable:
    # An export that was passed on through a forum comes in a code fence.
    text = decode_text(data, MAX_EXPORT_BYTES).strip().strip("`").removeprefix("json")
    try:
        heading = msgspec.json.decode(text, type=_Heading, strict=False)
        if heading.format != FORMAT:
            said = f" It holds an error: {heading.detail!r}" if heading.detail else ""
            raise UnreadableFile("not_an_export", f"This is not a match export.{said}")
        if heading.version != VERSION:
            detail = f"The export has version {heading.version}; this release reads {VERSION}."
            raise UnreadableFile("unknown_version", detail)
        return msgspec.json.decode(text, type=Checkable, strict=False)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UnreadableFile("malformed", f"This is not a whole match export: {error}.") from None
