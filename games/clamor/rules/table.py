"""What the rules work on during one move."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Literal, NoReturn

from decks.clamor.language.script import Resolving
from games.clamor.rules.cards import CompiledCards, Stats
from games.clamor.rules.state import (
    ClamorState,
    Departed,
    Frame,
    Held,
    LivingBoss,
    Permanent,
    Placed,
    Player,
    Spell,
)
from games.engine.events import EndReason, Face
from games.engine.log import Log
from games.engine.options import Options, offered

BURIED = -1
"""The turn of arrival of what only stands in for a permanent."""


class ClamorOptions(Options, frozen=True, kw_only=True):
    new_match_defaults = {"bell_during_boss": "replaces"}

    bells: Annotated[
        Literal["per_player", "per_table"],
        offered(
            "Who rings a bell",
            per_player="Each player who reaches it",
            per_table="Only the first player to reach it",
        ),
    ] = "per_player"
    bell_during_boss: Annotated[
        Literal["replaces", "waits"],
        offered(
            "A bell while a boss lives",
            replaces="The next boss takes its place",
            waits="It waits until that boss dies",
        ),
    ] = "waits"


class MatchOver(Exception):
    """Unwinds whatever was resolving, so that nothing happens after the match's end."""


class Table:
    """The state, its cards and its log, with what is pending but never outlasts the move."""

    def __init__(
        self, compiled: CompiledCards, options: ClamorOptions, state: ClamorState, log: Log
    ) -> None:
        self.compiled = compiled
        self.cards = compiled.by_key
        self.options = options
        self.state = state
        self.log = log
        self.triggered: list[Frame] = []
        self.steps = state.steps
        self.rung = 0
        """Bells rung since the table was last checked."""
        self.leaving: Sequence[Permanent] = ()
        """Those that leave together, and have already been seen to."""
        self.measuring: dict[int, Stats] | None = None

    def face(self, card: Permanent | Placed | Spell | LivingBoss | Held) -> Face:
        return Face(card.key, self.cards[card.key].name, card.id)

    def face_of(self, frame: Frame) -> Face:
        return Face(frame.key, self.cards[frame.key].name, frame.card)

    def line(self, frame: Frame) -> Resolving:
        line = self.cards[frame.key].lines[frame.line]
        assert isinstance(line, Resolving)
        return line

    def is_token(self, card: Permanent | Placed | Spell | Held) -> bool:
        if isinstance(card, Permanent) and card.original is not None:
            return not card.original
        return self.cards[card.key].is_token

    def is_ascendant(self, card: Permanent | Placed | Spell | Held) -> bool:
        """No deck holds a card of its Ascendant's name, so the owner and the key settle it."""
        original = card.original if isinstance(card, Permanent) else None
        key = card.key if original is None else original
        return self.state.players[card.owner].ascendant == key

    def departed(self, card: int) -> Departed | None:
        """By its id on the battlefield, or in the graveyard that it went to."""
        return next((d for d in self.state.departed if card in (d.card.id, d.corpse)), None)

    def faces(self, keys: Iterable[str]) -> tuple[Face, ...]:
        return tuple([Face(key, self.cards[key].name) for key in keys])

    def creatures(self, seat: int | None = None) -> list[Permanent]:
        cards, found = self.cards, []
        for card in self.state.permanents:
            if (seat is None or card.controller == seat) and cards[card.key].is_creature:
                found.append(card)
        return found

    def artifacts(self) -> list[Permanent]:
        return [p for p in self.state.permanents if not self.cards[p.key].is_creature]

    def permanent(self, card: int | None) -> Permanent:
        for permanent in self.state.permanents:
            if permanent.id == card:
                return permanent
        raise LookupError(f"No permanent has the id {card}.")

    def user(self, card: int | None) -> Permanent:
        """What has an ability: a permanent, a Source, or a stand-in for a card in a graveyard."""
        for each in self.with_abilities(buried=True):
            if each.id == card:
                return each
        raise LookupError(f"No card with abilities has the id {card}.")

    def with_abilities(self, *, buried: bool = False) -> list[Permanent]:
        """The permanents, and any Sources, or `buried` cards, that have abilities too."""
        state, compiled = self.state, self.compiled
        found = state.permanents
        if keys := compiled.scripted_sources:
            found = found + [c for p in state.players for c in p.sources if c.key in keys]
        if buried and (keys := compiled.used_from_graveyard):
            dead = [c for p in state.players for c in p.graveyard if c.key in keys]
            found = found + [Permanent(c.id, c.key, c.owner, c.owner, BURIED) for c in dead]
        return found

    def living(self, first: int) -> list[Player]:
        return [self.state.players[seat] for seat in self.state.living(first)]

    def shuffled(self, keys: Iterable[str], name: str) -> tuple[str, ...]:
        pile = list(keys)
        self.state.shuffle(pile, name, self.log)
        return tuple(pile)

    def finish(
        self, reason: EndReason, scores: dict[int, tuple[int, ...]] | None = None
    ) -> NoReturn:
        self.state.finish(reason, self.log, scores)
        raise MatchOver
