"""The Ascendant: Recovery, the price of a return, and Scars."""

from games.clamor.rules import triggers, zones
from games.clamor.rules.cards import Price
from games.clamor.rules.events import AscendantRested, CardRelocated, ScarGained
from games.clamor.rules.state import Placed, Player
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt


def price_from_recovery(player: Player, printed: Price, discount: int) -> Price:
    if not player.ascended:
        return printed.less(discount)
    return Price(printed.neutral + max(0, player.deaths - discount), printed.pips)


def clamor_from_recovery(player: Player, printed: int) -> int:
    """The first entry is quiet. A return makes its printed noise, and one for each Scar."""
    return printed + player.scars + 1 if player.ascended else 0


def leave_recovery(table: Table, player: Player) -> None:
    player.recovery = None
    if player.ascended:
        player.scars += 1
        table.log.emit(ScarGained(player.seat, player.scars))
        triggers.notice(table, "gains_scar", player)


def recover(table: Table, card: zones.FaceUp) -> None:
    resting = Placed(table.state.new_id(), card.key, card.owner)
    table.state.players[card.owner].recovery = resting
    table.log.emit(CardRelocated(card.owner, table.face(resting), "recovery"))


def mourn(table: Table, corpse: Placed) -> None:
    table.state.players[corpse.owner].deaths += 1
    table.state.mourned += (corpse,)


def prompt(table: Table, corpse: Placed) -> Prompt:
    name, card, key = table.cards[corpse.key].name, corpse.id, corpse.key
    options = [
        Option("recovery", f"Send {name} to Recovery", "recovery", card, key),
        Option("graveyard", f"Leave {name} in the graveyard", "graveyard", card, key),
    ]
    text = f"Your Ascendant, {name}, has died. Where does it go?"
    return Prompt(corpse.owner, "ascendant", text, options, ("recovery",), stamp=card)


def choose(table: Table, seat: int, picked: list[Option]) -> None:
    state = table.state
    corpse = next(card for card in state.mourned if card.owner == seat)
    state.mourned = tuple(card for card in state.mourned if card != corpse)
    if picked[0].verb == "recovery":
        zones.take_from_graveyard(table, corpse)
        recover(table, corpse)
    else:
        table.log.emit(AscendantRested(seat, table.face(corpse)))
