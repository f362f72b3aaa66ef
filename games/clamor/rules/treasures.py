"""Drawing from the treasure deck."""

from games.clamor.rules import battlefield
from games.clamor.rules.events import TreasureFound
from games.clamor.rules.table import Table

MOST_AT_ONCE = 5


def find(table: Table, seat: int, *, kept: bool) -> None:
    """Only what is won by slaying a boss is `kept` in a collection."""
    state = table.state
    if (
        not kept
        and sum(table.is_token(card) for card in table.artifacts()) >= battlefield.MOST_TOKENS
    ):
        return
    if not state.treasure_deck:
        if not state.treasures_drawn:
            return
        state.treasure_deck = table.shuffled(state.treasures_drawn, "treasures")
        state.treasures_drawn = ()
    key, state.treasure_deck = state.treasure_deck[-1], state.treasure_deck[:-1]
    state.treasures_drawn += (key,)
    table.log.emit(TreasureFound(seat, *table.faces([key])))
    if kept:
        table.log.awards.append((seat, key))
    table.log.inform()
    battlefield.enter(table, key, seat, seat)
