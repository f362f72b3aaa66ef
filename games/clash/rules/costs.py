"""What an effect could act on, and whether it can be done or paid in full."""

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.ability_lint import ACTS_ON
from decks.clash.language.parts import CHOSEN_ROWS, ClashChange, ClashFilter
from games.clash.rules import pricing, selecting
from games.clash.rules.effects import OnPieces
from games.clash.rules.state import Piece, Resolving
from games.clash.rules.table import Table


def candidates(table: Table, effect: OnPieces | a.ClashSacrifice, cause: Resolving) -> list[Piece]:
    pick, you = effect.to, cause.source.owner
    if pick.filter:
        found = selecting.matching(table, pick.filter, cause)
    else:
        ids = {
            "this": (cause.source.id,),
            "that": tuple(piece.id for piece in cause.that),
            "attacker": cause.attackers,
            "defender": cause.defenders,
        }[pick.who]
        found = [piece for number in ids if (piece := table.state.find(number))]
    if isinstance(effect, a.ClashSacrifice):
        return [piece for piece in found if table.can_sacrifice(piece)]
    if pick.who == "target":
        found = [p for p in found if p.owner == you or not table.shows(p, "cannot_be_targeted")]
        found = [piece for piece in found if _would_change(effect, piece, cause)]
    return selecting.ranked(table, pick.rank, found) if pick.rank else found


def is_possible(table: Table, effect: a.Effect, cause: Resolving) -> bool:
    """From public facts only."""
    you = cause.source.owner
    player = table.state.players[you]
    match effect:
        case a.ClashCards():
            pile = player.hand if effect.verb.startswith("discard") else player.deck
            least = effect.amount if a.is_harmful(effect) else 1
            return effect.player != "you" or len(pile) >= least
        case a.ClashFetch():
            return effect.pile != "discard" or bool(fitting(table, effect.filter, player.discard))
        case a.ClashCreate() | a.ClashBirth():
            return True
        case a.ClashSacrifice():
            own = [p for p in candidates(table, effect, cause) if p.owner == you]
            return effect.player != "you" or len(own) >= effect.to.count
        case a.ClashAct(verb="return") if not effect.to.filter:
            return True
    if effect.to.filter and effect.to.filter.where in CHOSEN_ROWS:
        return True
    found = candidates(table, effect, cause)
    if isinstance(effect, a.ClashCounters) and effect.remove and not effect.to.filter:
        return any(dict(p.counters).get(effect.counter, 0) >= effect.amount for p in found)
    return bool(found)


def fitting(table: Table, which: ClashFilter | None, keys: list[str]) -> list[str]:
    return [key for key in keys if not which or pricing.card_matches(which, table.cards[key])]


def can_pay(table: Table, ability: a.ClashActivated, cause: Resolving) -> bool:
    """No piece or card pays for two parts of the cost."""
    spent: set[int] = set()
    cards = 0
    for cost in ability.costs:
        if isinstance(cost, (a.ClashSacrifice, a.ClashAct)):
            found = candidates(table, cost, cause)
            own = [p.id for p in found if p.owner == cause.source.owner and p.id not in spent]
            if isinstance(cost, a.ClashAct) and ability.tax:
                own = [number for number in own if number != cause.source.id]
            if len(own) < cost.to.count:
                return False
            spent.update(own[: cost.to.count])
        elif not is_possible(table, cost, cause):
            return False
        elif isinstance(cost, a.ClashCards) and cost.verb != "mill":
            cards += cost.amount
    return cards <= len(table.state.players[cause.source.owner].hand)


def _would_change(effect: OnPieces, piece: Piece, cause: Resolving) -> bool:
    """`Target card` means one that the effect is for. Taxing as a cost needs it untaxed."""
    if isinstance(effect, a.ClashAct):
        paying = cause.sentence < 0 and effect.verb == "tax"
        return piece.kind in ACTS_ON[effect.verb] and not (paying and piece.taxed)
    for_any = isinstance(effect, a.ClashCounters) or (
        isinstance(effect, a.ClashAlter) and replace(effect.change, rules=()) == ClashChange()
    )
    return for_any or piece.kind in ("unit", "villager")
