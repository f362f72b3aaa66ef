"""The start of a match."""

from collections.abc import Sequence

from decks.clash.language.deck_rules import HERO, STARTING_VILLAGE
from decks.language.base import DeckList
from games.clash.rules import playing, turn, zones
from games.clash.rules.frames import Redrawing
from games.clash.rules.state import HUB, ClashState, Player, Row
from games.clash.rules.table import Table
from games.engine.dice import Dice

OPENING_HAND = 6


def empty_state(names: Sequence[str], dice: Dice) -> ClashState:
    return ClashState(
        names=tuple(names),
        dice=dice,
        moves=[0] * len(names),
        round=1,
        players=[Player([], [], [], []) for _ in names],
        rows={HUB: Row(HUB, None, None, [], [], [])},
    )


def deal(table: Table, decks: Sequence[DeckList], *, with_heroes: bool) -> None:
    state = table.state
    for seat, (player, deck) in enumerate(zip(state.players, decks, strict=True)):
        village = deck.slots[STARTING_VILLAGE.key]
        player.hero = deck.slots[HERO.key] if with_heroes else None
        player.deck = deck.pile()
        player.deck.remove(village)
        state.shuffle(player.deck, f"deck {seat}", table.log)
        playing.found_village(table, seat, village, in_front=False)
        zones.draw(table, seat, OPENING_HAND)
    state.first = state.roll(len(decks), "first player", table.log)
    if table.options.mulligan:
        state.active, state.pending = state.first, Redrawing(tuple(state.living()))
    else:
        turn.begin(table, state.first)
        turn.settle(table)
