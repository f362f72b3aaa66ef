"""A turn, move by move: build, fight, march, trade up and feed.

These generators look at the board afresh after each move that they yield, so whoever takes a move
makes it before asking for the next. A player who remembers nothing takes only the first.
"""

from collections.abc import Iterable, Iterator
from operator import attrgetter, itemgetter

from games.clash.bots.normal import abilities, economy, fights, marches, support
from games.clash.bots.normal.forces import Forces
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import End, Found, March, Move, make
from games.clash.bots.normal.replies import reply
from games.clash.rules import prompts
from games.clash.rules.frames import Paying
from games.clash.rules.state import Piece, Row
from games.engine.prompts import picked_options

MOST_MOVES = 150
"""In an imagined turn, since a card may be free and come back to hand."""


def whole_turn(table: ImaginedTable) -> Iterator[Move]:
    yield from building(table)
    yield from fighting(table)
    yield from marching(table)
    for move in afterthoughts(table):
        yield move
        yield from fighting(table)
        yield from marching(table)
    yield from closing(table)


def building(table: ImaginedTable) -> Iterator[Move]:
    """New villages come last: they enter taxed, and a card may reward a player who has few."""
    yield from buying(table)
    yield from settling(table)


def buying(table: ImaginedTable) -> Iterator[Move]:
    villages = table.state.villages(table.state.active)
    yield from _making_room(table, villages)
    yield from economy.production(table)
    while True:
        yield from support.meals(table, villagers_only=True)
        needs = economy.Needs(table, len(villages))
        if needs.cards and (purchase := _best(economy.purchases(table, villages, needs))):
            yield economy.paid(table, purchase)
        elif use := abilities.early_use(table, economy.idle_villagers(table, villages, needs)):
            yield use
        else:
            return
        yield from economy.production(table)


def settling(table: ImaginedTable) -> Iterator[Move]:
    yield from founding(table)
    yield from economy.housing(table)


def founding(table: ImaginedTable) -> Iterator[Found]:
    hand = table.state.players[table.state.active].hand
    while key := next((key for key in hand if table.cards[key].kind == "village"), None):
        yield Found(key)


def _making_room(table: ImaginedTable, villages: list[Row]) -> Iterator[Move]:
    """A full village buys before the others are taxed, so that all are taxed in one move."""
    while full := [row.id for row in villages if economy.is_full(table, row)]:
        scored = economy.purchases(table, villages, economy.Needs(table, len(villages)))
        if (purchase := _best(pair for pair in scored if pair[1].row in full)) is None:
            return
        yield economy.paid(table, purchase)


def fighting(table: ImaginedTable, excused: frozenset[int] = frozenset()) -> Iterator[Move]:
    while ready := ready_units(table, excused):
        forces = Forces(table, table.state.active)
        strike = max(fights.strikes(forces, ready), key=attrgetter("score"), default=None)
        deeds = [*support.cures(forces, ready), *abilities.taxings(forces, ready)]
        gain, deed = max(deeds, key=itemgetter(0), default=(0, None))
        if strike and strike.score > gain:
            yield support.distraction(forces, ready, strike) or fights.attack_of(table, strike)
        elif deed:
            yield deed
        else:
            return


def marching(table: ImaginedTable, excused: frozenset[int] = frozenset()) -> Iterator[Move]:
    state = table.state
    while ready := ready_units(table, excused):
        rows = len(state.rows)
        if steps := marches.marches(Forces(table, state.active), ready):
            yield March(tuple(steps))
        if len(state.rows) == rows:
            return


def afterthoughts(table: ImaginedTable) -> Iterator[Move]:
    """Spells and abilities are dear to judge, so most wait until nothing else is left to do."""
    while not table.hasty and (move := abilities.late_use(table)):
        yield move


def closing(table: ImaginedTable) -> Iterator[Move]:
    state = table.state
    while state.players[state.active].hand and (
        upgrade := _best(
            economy.upgrades(table, economy.Needs(table, len(state.villages(state.active))))
        )
    ):
        yield upgrade
        yield from founding(table)
    yield from support.meals(table, villagers_only=False)
    yield End()


def ready_units(table: ImaginedTable, excused: frozenset[int] = frozenset()) -> list[Piece]:
    seat = table.state.active
    return [
        unit
        for row in table.state.rows.values()
        for unit in row.units
        if unit.owner == seat and not unit.taxed and unit.id not in excused
    ]


def play(table: ImaginedTable, moves: Iterable[Move]) -> None:
    """Make the moves, with `normal`'s replies for everyone, until they or the turn run out."""
    state, turn = table.state, table.state.turn
    for count, move in enumerate(moves):
        make(table, move if count < MOST_MOVES else End())
        while state.pending and not state.outcome:
            prompt = prompts.ask(table)
            prompts.answer(table, picked_options(prompt, reply(table, prompt)) or [])
        if state.outcome or state.turn != turn:
            return


def _best(scored: Iterable[tuple[float, Paying]]) -> Paying | None:
    score, best = max(scored, key=itemgetter(0), default=(0, None))
    return best if score > 0 else None
