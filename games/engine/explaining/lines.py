"""From events to lines: what both games tell alike, and the parts that they build on."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from games.engine import events as shared
from games.engine.events import Event, Face, counted
from games.engine.explaining.answers import CHORE, DECISIVE, PLAIN, RecapLine
from games.engine.explaining.wording import Reader, sentence, tally

_FALLS = {
    "conceded": "concede",
    "timed_out": "forfeit on time",
    "defeated": "are defeated",
    "decked_out": "run out of cards",
}


def line_of(text: str, events: Sequence[Event], weight: int) -> RecapLine:
    refs: dict[str, None] = {}
    cards: dict[str, Face] = {}
    for event in events:
        if (seat := getattr(event, "seat", None)) is not None:
            refs[f"seat:{seat}"] = None
        for part in named_in(event):
            if (ref := _ref(part)) is not None:
                refs[ref] = None
            if key := getattr(part, "key", None):
                cards[key] = Face(key, part.name)
    seqs = sorted(event.seq for event in events)
    return RecapLine(text, seqs, list(refs), weight, list(cards.values()))


def named_in(whole: Any) -> Iterator[Any]:
    """The cards, rows and players within an event, of whatever type."""
    for part in astuple(whole) if isinstance(whole, Struct) else whole:
        if isinstance(part, Struct):
            yield part
        if isinstance(part, Struct | tuple | list):
            yield from named_in(part)


def _ref(part: Any) -> str | None:
    if hasattr(part, "key"):
        return None if getattr(part, "id", None) is None else f"card:{part.id}"
    if hasattr(part, "row"):
        return f"row:{part.row}"
    return None if getattr(part, "seat", None) is None else f"seat:{part.seat}"


def still_holding(events: Sequence[Event]) -> list[Event]:
    """Without moves that were taken back. A taking back is kept only if it is the first news."""
    kept: list[Event] = []
    for event in events:
        if isinstance(event, shared.MoveTakenBack):
            kept = [earlier for earlier in kept if earlier.seq < event.first_seq]
            if kept:
                continue
        kept.append(event)
    return kept


def own_line(event: Event, reader: Reader) -> RecapLine:
    """An event by itself. One that no game has words for keeps its own sentence."""
    match event:
        case shared.PlayerEliminated(seat, reason):
            return line_of(sentence(reader.does(seat, _FALLS[reason])), [event], DECISIVE)
        case shared.MatchEnded():
            return line_of(verdict(event, reader), [event], DECISIVE)
        case shared.MoveTakenBack(seat):
            return line_of(sentence(reader.does(seat, "take back a move")), [event], PLAIN)
        case shared.DeadlineMissed(seat):
            return line_of(sentence(reader.does(seat, "run out of time")), [event], PLAIN)
    weight = CHORE if isinstance(event, shared.MatchStarted) else PLAIN
    return line_of(event.sentence(reader.names), [event], weight)


def verdict(ending: shared.MatchEnded, reader: Reader) -> str:
    text = ending.sentence(reader.names)
    if ending.winner is None or ending.winner != reader.seat:
        return text
    return text.removesuffix(f"{reader.names[ending.winner]} wins.") + "You win."


def drawn(draws: Iterable[shared.CardsDrawn]) -> str:
    """The cards by name if the reader was told them, and otherwise how many."""
    draws = list(draws)
    if all(draw.cards for draw in draws):
        return tally(card.name for draw in draws for card in draw.cards or ())
    count = sum(draw.count for draw in draws)
    return "a card" if count == 1 else counted(count, "card")
