"""Cards that are not in play: which a filter means, and what they cost."""

from decks.clash.language.abilities import ClashPricing
from decks.clash.language.cards import CLASSES
from decks.clash.language.parts import ClashBound, ClashFilter
from decks.clash.language.vocabulary import tag_of
from games.clash.rules.cards import CompiledCard
from games.clash.rules.state import Row
from games.clash.rules.table import Table


def priced(table: Table, key: str, row: Row) -> CompiledCard:
    """The card with what it costs the active player in the row. Rises come before cuts."""
    card, seat = table.cards[key], table.state.active
    if not table.state.pricing or card.kind == "village":
        return card
    felt = []
    for source, number, owner, at in table.state.pricing:
        ability = table.cards[source].abilities[number]
        assert isinstance(ability, ClashPricing)
        which = ability.filter
        sided = which.side == "any" or (owner == seat) == (which.side == "yours")
        if sided and (which.where == "anywhere" or at == row.id) and card_matches(which, card):
            felt.append((ability.amount, ability.least, CLASSES.index(ability.class_)))
    cost = [*card.cost]
    for amount, least, class_ in sorted(felt, reverse=True):
        part = cost[class_]
        cost[class_] = max(part + amount, min(part, max(0, least - (sum(cost) - part))))
    return card.costing(tuple(cost)) if felt else card


def card_matches(which: ClashFilter, card: CompiledCard) -> bool:
    """For a card that is not in play."""
    kinds = (card.kind, "unit") if card.kind == "hero" else (card.kind,)
    if which.kinds and not any(kind in which.kinds for kind in kinds):
        return False
    facts = {"ranged": card.range > 0, "melee": not card.range, "non_hero": card.kind != "hero"}
    stats = {"attack": card.attack, "defense": card.defense, "life": card.life, "cost": card.price}
    return all(facts[state] for state in which.states) and is_like(which, card, stats)


def is_like(which: ClashFilter, card: CompiledCard, stats: dict[str, int]) -> bool:
    return (
        (not which.class_ or which.class_ in card.classes or which.or_class in card.classes)
        and which.but_class not in card.classes
        and which.lacks not in card.keywords
        and (not which.subtype or tag_of(which.subtype) in card.tags)
        and (not which.keyword or which.keyword in card.keywords)
        and (not which.bound or _is_within(which.bound, stats[which.bound.stat]))
    )


def _is_within(bound: ClashBound, number: int) -> bool:
    return number <= bound.number if bound.is_ == "at_most" else number >= bound.number
