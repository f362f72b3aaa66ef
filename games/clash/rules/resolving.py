"""Carrying out the first ability on the agenda, one step at a time."""

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.ability_text import ability_text
from decks.clash.language.parts import CHOSEN_ROWS, ClashPick
from games.clash.rules import (
    choosing,
    costs,
    damage,
    effects,
    piles,
    rows,
    selecting,
    summoning,
)
from games.clash.rules.asking import Asking
from games.clash.rules.asking import Unanswered as Unanswered
from games.clash.rules.events import (
    PieceActed,
    SacrificeMade,
)
from games.clash.rules.state import Piece, Resolving, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt

ANNOUNCING, COSTS = -2, -1
"""The values of `sentence` that come before the first."""
OPENING = -1
"""The value of `effect` while a sentence's condition and `may` are settled."""


def advance(table: Table) -> None:
    """Go on until something happens or the ability is done. Raises `Unanswered`."""
    state, told = table.state, len(table.log.events)
    while True:
        after = _Step(table).take()
        state.agenda = ((replace(after, answers=()),) if after else ()) + state.agenda[1:]
        if after is None or (len(table.log.events) > told and after.effect > 0):
            return


def question(table: Table) -> Prompt:
    try:
        _Step(table).take()
    except Unanswered as unanswered:
        return unanswered.prompt
    raise AssertionError("The ability has nothing to ask.")


def answer(table: Table, picked: list[Option]) -> None:
    state, cause = table.state, table.state.agenda[0]
    answers = (*cause.answers, tuple(option.id for option in picked))
    state.agenda = (replace(cause, answers=answers), *state.agenda[1:])
    state.pending = None


class _Step(Asking):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        ability = table.cards[self.cause.source.key].abilities[self.cause.ability]
        assert isinstance(ability, a.ClashTriggered | a.ClashActivated)
        self.ability = ability

    def take(self) -> Resolving | None:
        after = self._take()
        return after and replace(after, source=after.source.__copy__())

    def _take(self) -> Resolving | None:
        cause, ability = self.cause, self.ability
        if cause.sentence == ANNOUNCING:
            return self.announce()
        if cause.sentence == COSTS:
            steps = ability.costs if isinstance(ability, a.ClashActivated) else ()
        elif cause.sentence >= len(ability.sentences):
            return None
        elif cause.effect == OPENING:
            return self.open(ability.sentences[cause.sentence])
        else:
            steps = ability.sentences[cause.sentence].effects
        if cause.effect < len(steps):
            return self.carry_out(steps[cause.effect])
        if not ability.choose_one:
            return replace(cause, sentence=cause.sentence + 1, effect=OPENING)
        if cause.sentence != COSTS:
            return None
        [mode] = self.ask(choosing.which_mode(self.table, cause, ability.sentences))
        return replace(cause, sentence=int(mode.partition(":")[2]), effect=OPENING)

    def announce(self) -> Resolving | None:
        """A trigger whose only sentence has a condition that fails is passed over in silence."""
        table, cause, source, ability = self.table, self.cause, self.cause.source, self.ability
        if isinstance(ability, a.ClashTriggered):
            first, *rest = ability.sentences
            idle = all(sentence.after == "done" for sentence in rest) and not ability.choose_one
            if idle and not selecting.holds(table, first.condition, cause):
                return None
            if ability.once_a_turn and cause.ability in source.used:
                return None
            source.used += (cause.ability,) * ability.once_a_turn
        table.reveal(source)
        table.log.emit(PieceActed(table.figure(source), ability_text(ability)))
        return replace(cause, sentence=COSTS, effect=0)

    def open(self, sentence: a.ClashSentence) -> Resolving:
        table, cause = self.table, self.cause
        due = sentence.after == "anything" or cause.done == (sentence.after == "done")
        happens = due and selecting.holds(table, sentence.condition, cause)
        if happens and sentence.optional:
            happens = costs.is_possible(table, sentence.effects[0], cause) and self.ask(
                choosing.whether(table, cause, sentence)
            ) == (choosing.ACCEPT.id,)
        if not happens:
            done = cause.done if not due and sentence.after == "done" else False
            return replace(cause, effect=len(sentence.effects), done=done)
        return replace(cause, effect=0, done=costs.is_possible(table, sentence.effects[0], cause))

    def carry_out(self, effect: a.Effect) -> Resolving:
        times = selecting.tallied(self.table, getattr(effect, "per", None), self.cause)
        match effect:
            case a.ClashCards() | a.ClashFetch():
                if not piles.carry_out(self, effect, times):
                    return self.cause
            case a.ClashSacrifice():
                self.sacrifice(effect)
            case a.ClashCreate() | a.ClashBirth():
                self.summon(effect, effect.amount * times)
            case _:
                self.on_pieces(effect, times)
        return replace(
            self.cause, effect=self.cause.effect + 1, row=None, held=None, seats=None, shown=None
        )

    def chosen(
        self, effect: a.Effect, pick: ClashPick, found: list[Piece], seat: int
    ) -> list[Piece]:
        if pick.who != "target" or not found or (len(found) <= pick.count and not pick.up_to):
            return found
        prompt = choosing.which_pieces(self.table, self.cause, seat, effect, pick, found)
        picks = prompt.default if len(prompt.options) == 1 and prompt.min else self.ask(prompt)
        return choosing.pieces_named(picks, found, self.cause)

    def on_pieces(self, effect: effects.OnPieces, times: int) -> None:
        table, pick = self.table, effect.to
        if pick.filter and pick.filter.where in CHOSEN_ROWS:
            here = selecting.row_of(table, self.cause.source)
            reach = pick.filter.reach or len(self.state.rows)
            if pick.filter.where == "row_in_range":
                reach = table.card(self.cause.source).range
            ways = rows.within(self.state, here, reach)
            self.cause = replace(
                self.cause, row=self.row_among(effect, self.by_promise(effect, ways))[0].id
            )
        pieces = self.chosen(effect, pick, costs.candidates(table, effect, self.cause), self.you)
        # Where a random unit goes is not asked, since the roll cannot be taken again.
        goals: dict[int, int | None] = {}
        if isinstance(effect, a.ClashMove) and pick.who != "random":
            for unit in pieces:
                ways = self.row_among(effect, effects.ways(table, effect, unit, self.cause))
                goals[unit.id] = ways[0].id if ways else None
        if pick.who == "random":
            pieces = self.drawn_by_lot(pieces, pick.count)
        if effect == a.ClashAct(verb="return", to=pick) and not (pieces or pick.filter):
            for piece in (self.cause.source,) if pick.who == "this" else self.cause.that:
                effects.bring_back(table, piece)
        for piece in pieces:
            if (per := getattr(effect, "per", None)) and per.whose == "each":
                times = selecting.tallied(table, per, self.cause, piece)
            effects.apply(table, effect, piece, replace(self.cause, row=goals.get(piece.id)), times)
        if pick.filter:
            self.name(pieces)
        damage.slay_the_dying(table, [self.cause.source])

    def by_promise(self, effect: effects.OnPieces, ways: list[Row]) -> list[Row]:
        """The rows in which the effect would do most for its player come first."""

        def promise(row: Row) -> int:
            found = costs.candidates(self.table, effect, replace(self.cause, row=row.id))
            return sum(1 if (p.owner == self.you) == a.is_harmful(effect) else -1 for p in found)

        return sorted(ways, key=promise)

    def sacrifice(self, effect: a.ClashSacrifice) -> None:
        table, found = self.table, costs.candidates(self.table, effect, self.cause)
        offerings = [
            (seat, self.chosen(effect, effect.to, [p for p in found if p.owner == seat], seat))
            for seat in self.seats(effect)
        ]
        given = tuple(piece.__copy__() for _, pieces in offerings for piece in pieces)
        self.cause = replace(self.cause, sacrificed=given)
        for seat, pieces in offerings:
            for piece in pieces:
                table.sacrifice(piece)
            if pieces:
                table.log.emit(SacrificeMade(seat, tuple(map(table.figure, pieces))))

    def summon(self, effect: a.ClashCreate | a.ClashBirth, count: int) -> None:
        places = summoning.places(self.table, effect, self.cause)
        if effect.where == "your_village":
            places = self.row_among(effect, places)
        self.name(summoning.summon(self.table, effect, self.cause, places, count))
