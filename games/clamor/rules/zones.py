"""Moving cards among decks, hands, graveyards and exile."""

from games.clamor.rules import triggers
from games.clamor.rules.events import CardRelocated, DeckMilled
from games.clamor.rules.state import Held, Permanent, Placed, Player, Spell
from games.clamor.rules.table import Table
from games.engine.events import CardsDiscarded, CardsDrawn, Face

FaceUp = Permanent | Placed | Spell | Held


def take_from_deck(player: Player, count: int) -> list[str]:
    left = max(0, len(player.deck) - count)
    taken = player.deck[left:][::-1]
    del player.deck[left:]
    player.bottomed = min(player.bottomed, len(player.deck))
    return taken


def take_from_hand(player: Player, key: str) -> None:
    """Take the newest copy."""
    del player.hand[-1 - player.hand[::-1].index(key)]
    if key in player.shown:
        place = player.shown.index(key)
        player.shown = player.shown[:place] + player.shown[place + 1 :]


def take_from_graveyard(table: Table, card: Placed) -> None:
    owner = table.state.players[card.owner]
    owner.graveyard = tuple(other for other in owner.graveyard if other != card)


def draw(table: Table, player: Player, count: int) -> None:
    if count > len(player.deck):
        table.state.decked_out += (player.seat,)
    if drawn := take_from_deck(player, count):
        player.hand += drawn
        seat, size = player.seat, len(drawn)
        table.log.confide(seat, CardsDrawn(seat, size, table.faces(drawn)), CardsDrawn(seat, size))
        table.log.inform(seat)
        for _ in drawn:
            triggers.notice(table, "draws", player)


def discard(table: Table, player: Player, keys: list[str]) -> None:
    for key in keys:
        take_from_hand(player, key)
    bury_discarded(table, player.seat, keys)


def bury_discarded(table: Table, seat: int, keys: list[str]) -> list[Placed]:
    cards = [bury(table, key, seat) for key in keys]
    table.log.emit(CardsDiscarded(seat, tuple(map(table.face, cards))))
    for card in cards:
        triggers.notice(table, "discards", table.state.players[seat], card)
    return cards


def discard_at_random(table: Table, player: Player, count: int) -> None:
    hand, roll = player.hand.copy(), table.state.roll
    times = range(min(count, len(hand)))
    if keys := [hand.pop(roll(len(hand), f"discard:{player.seat}", table.log)) for _ in times]:
        discard(table, player, keys)
        table.log.inform()


def mill(table: Table, player: Player, count: int) -> list[Placed]:
    if cards := [bury(table, key, player.seat) for key in take_from_deck(player, count)]:
        table.log.emit(DeckMilled(player.seat, tuple(map(table.face, cards))))
        table.log.inform()
    return cards


def plunder(table: Table, player: Player, count: int, thief: int) -> None:
    for key in take_from_deck(player, count):
        card = Placed(table.state.new_id(), key, player.seat, thief)
        table.state.exile += (card,)
        table.log.emit(CardRelocated(player.seat, table.face(card), "exile", thief))
        table.log.inform()


def bury(table: Table, key: str, owner: int) -> Placed:
    card = Placed(table.state.new_id(), key, owner)
    table.state.players[owner].graveyard += (card,)
    return card


def put_away(table: Table, spell: Spell) -> None:
    """Where a spell goes once it has resolved or been countered."""
    if spell.recast:
        send_to_exile(table, spell)
    else:
        bury(table, spell.key, spell.owner)


def send_to_graveyard(table: Table, key: str, owner: int) -> Placed:
    card = bury(table, key, owner)
    table.log.emit(CardRelocated(owner, table.face(card), "graveyard"))
    return card


def send_to_hand(table: Table, card: FaceUp) -> None:
    token, owner = table.is_token(card), table.state.players[card.owner]
    face = Face(card.key, table.cards[card.key].name)
    table.log.emit(CardRelocated(card.owner, face, "hand", token=token))
    if not token:
        owner.hand.append(card.key)
        owner.shown += (card.key,)


def send_to_exile(
    table: Table, card: FaceUp, thief: int | None = None, keeper: int | None = None
) -> Placed | None:
    token = table.is_token(card)
    table.log.emit(CardRelocated(card.owner, table.face(card), "exile", thief, token))
    if token:
        return None
    table.state.exile += (Placed(table.state.new_id(), card.key, card.owner, thief, keeper),)
    return table.state.exile[-1]
