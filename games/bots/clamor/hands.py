"""Looking after a hand: mulligans, which Source to play, and what to part with."""

from collections import Counter

from games.bots.clamor.valuation import card_worth
from games.clamor.mana import can_pay
from games.clamor.state import Player
from games.clamor.table import Table
from games.engine.prompts import Option


def keeps(table: Table, player: Player) -> bool:
    """The free mulligan is taken readily, the second grudgingly, and a third never."""
    sources = sum(table.printed[key].kind == "source" for key in player.hand)
    if player.mulligans == 0:
        return 3 <= sources <= 5
    return 2 <= sources <= 5 or player.mulligans > 1


def best_source(table: Table, player: Player, options: list[Option]) -> Option:
    """The one that lets most be cast now, then the one most needed later, then the quietest."""
    printed = table.printed
    laid = [printed[source.key].makes for source in player.sources]
    keys = player.hand + ([player.recovery.key] if player.recovery else [])
    prices = [printed[key].price for key in keys]

    def merit(option: Option) -> tuple[int, int, int]:
        source = printed[option.key or ""]
        pool = tuple(sorted([*laid, source.makes]))
        now = sum(price.total for price in prices if can_pay(price, pool))
        later = sum(can_pay(price._replace(neutral=0), pool) for price in prices)
        return now, later, -source.clamor

    return max(options, key=merit)


def least_wanted(table: Table, player: Player, count: int) -> list[str]:
    """Keys to discard or put on the bottom: spare Sources, or spells that are far from castable."""
    printed, hand = table.printed, Counter(player.hand)
    for _ in range(count):
        sources = [key for key in hand.elements() if printed[key].kind == "source"]
        spells = [key for key in hand.elements() if key not in sources]
        reach = len(sources) + len(player.sources)
        if not spells or (sources and (len(sources) > len(spells) or reach > 6)):
            hand[max(sources, key=hand.__getitem__)] -= 1
        else:
            use = {
                key: card_worth(printed[key].card) - 4 * max(0, printed[key].price.total - reach)
                for key in spells
            }
            hand[min(use, key=use.__getitem__)] -= 1
    return list((Counter(player.hand) - hand).elements())
