"""How good a table is for one seat, in the points of `valuation`."""

from games.bots.clamor import valuation
from games.bots.clamor.valuation import CARD, DEFEAT, life_worth
from games.clamor.library import Stats
from games.clamor.mana import can_pay
from games.clamor.state import HAND_SIZE, LivingBoss, Permanent, Player
from games.clamor.stats import measure
from games.clamor.table import Table

NOISE = 0.3
"""The cost of a point of clamor."""
BELL = 1.5
"""The cost of ringing, which brings the first strike."""
BOSS_HEALTH = 0.55
"""The gain from a point of damage to the boss."""
_THIN_DECK = 8


def position_worth(table: Table, seat: int) -> float:
    state = table.state
    if state.outcome and state.outcome.winner == seat:
        return -5 * DEFEAT
    if state.outcome or seat in state.fallen:
        return 5 * DEFEAT
    stats = measure(table)
    own, *others = (_player_worth(table, stats, player) for player in table.living(seat))
    worth = own - sum(others) / (len(state.players) - 1)
    return worth - boss_burden(state.boss, state.players[seat]) if state.boss else worth


def boss_burden(boss: LivingBoss, player: Player) -> float:
    """What the player would gain from the boss's going, its treasure aside."""
    blow = life_worth(player.life) - life_worth(max(1, player.life - boss.attack))
    # A blocker can usually take the blow instead, which caps its cost.
    dread = min(blow, 8) * (1 if boss.prey == player.seat else 0.6)
    return BOSS_HEALTH * boss.health + 0.15 * boss.attack + dread


def permanent_worth(table: Table, stats: dict[int, Stats], card: Permanent) -> float:
    """Bonuses that wear off are left out: they count only for what they do in combat."""
    printed = table.printed[card.key]
    worth = valuation.standing_worth(printed.card)
    if card.id not in stats:
        return worth
    own = stats[card.id]
    power, toughness, keywords = own.power, own.toughness, own.keywords
    for bonus in card.bonuses:
        if bonus.lasts != "forever":
            power, toughness = power - bonus.power, toughness - bonus.toughness
            keywords = keywords.difference(bonus.keywords) | printed.stats.keywords
    return worth + valuation.body_worth(power, toughness, keywords) * (0.75 if card.frozen else 1)


def _player_worth(table: Table, stats: dict[int, Stats], player: Player) -> float:
    board = sum(
        permanent_worth(table, stats, card)
        for card in table.state.permanents
        if player.seat == (card.controller if card.lender is None else card.lender)
    )
    sources = len(player.sources)
    return (
        life_worth(player.life)
        + board
        + _reserves_worth(table, player)
        + (sources + min(sources, 6))
        - NOISE * player.clamor
        - BELL * player.bells
        - CARD * max(0, _THIN_DECK - len(player.deck))
    )


def _reserves_worth(table: Table, player: Player) -> float:
    """The cards that a player has still to play. Only those seen are told apart."""
    printed, held = table.printed, len(player.hand)
    pool = tuple(sorted(printed[source.key].makes for source in player.sources))
    loot = [
        card.key
        for card in table.state.exile
        if card.thief == player.seat and can_pay(printed[card.key].price, pool)
    ]
    cards = (held + min(held, HAND_SIZE)) / 2 + len(loot) + bool(player.recovery)
    seen = sum(valuation.card_worth(printed[key].card) for key in (*player.shown, *loot))
    return CARD * cards + 0.1 * seen
