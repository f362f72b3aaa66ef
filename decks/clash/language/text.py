"""Rules text, generated from a card's data."""

from collections.abc import Mapping

from decks.clash.language.abilities import is_spell
from decks.clash.language.ability_text import ability_text
from decks.clash.language.cards import (
    CLASSES,
    Building,
    ClashCard,
    ClashTrait,
    Combatant,
    Cost,
    Village,
)
from decks.clash.language.terms import PRINTED

_MOST_KEYWORD_LINES = 12

GLOSSARY = {
    "Berserk": "Its attack is 1 higher for each damage on it.",
    "Bypass": "Armor does not reduce the damage that it deals.",
    "Charge": "One tax lets it move and then attack.",
    "Defend Other": "Tax it to take an attack in place of a friend in its row.",
    "Devour": "On each of your turns, feed it a villager or card of yours in its row, or lose it.",
    "Fatal Strike": "What it attacks and kills cannot hit back, unless that has Fatal Strike too.",
    "Healing": "Tax it to remove that much damage from a friend in range, or from itself.",
    "Infiltrate": "It can march on past a standing enemy village.",
    "Knock back": "When it attacks a unit, it may push that unit one row after the damage.",
    "Over Channel": "As it attacks, it may take damage to add as much to its attack.",
    "Range": "It attacks, hits back, heals and taxes up to that many rows away.",
    "Shroud": "It turns face down as a turn ends, until it fights or uses an ability.",
    "Sneak Attack": "It has this bonus in a combat that it starts while face down.",
    "Tax Other": "Tax it to tax an untaxed card in range. A taxed unit cannot guard or heal.",
    "Teleport": "One move takes it to any row that it could walk to.",
    "Vampiric touch": "It heals by the damage that it deals in combat.",
    "Waylay": "It has this bonus when it is attacked while face down.",
}


def cost_text(cost: Cost) -> str:
    """`1 generic + 2 fighter`."""
    parts = [f"{n} {name}" for name, n in zip(CLASSES, cost.amounts, strict=True) if n]
    return " + ".join(parts) or "free"


def keyword_lines(card: Combatant) -> dict[str, str]:
    """Each of the card's keywords, by its name in the glossary, as the card prints it."""
    lines = {PRINTED[keyword]: PRINTED[keyword] for keyword in card.keywords}
    if card.channel_limit:
        lines["Over Channel"] = f"Over Channel up to {card.channel_limit}"
    for name, number in (("Range", card.range), ("Healing", card.healing)):
        if number:
            lines[name] = f"{name} {number}"
    for name, bonus in (("Sneak Attack", card.sneak_attack), ("Waylay", card.waylay)):
        if bonus:
            lines[name] = f"{name} {_boosts(bonus.attack, bonus.defense)}"
    return dict(sorted(lines.items()))


def rules_text(card: ClashCard, cards: Mapping[str, ClashCard]) -> str:
    abilities = [ability_text(ability) for ability in card.abilities or ()]
    if isinstance(card, ClashTrait):
        return "\n".join(abilities)
    abilities[:0] = [_trait_line(key, cards.get(key)) for key in card.traits or ()]
    if isinstance(card, Village):
        villager = card.villager
        stats = f"{villager.attack}/{villager.defense}/{villager.life}"
        noun = "villager" if card.supports == 1 else "villagers"
        making = f"Tax: make a {stats} {villager.class_} villager."
        return "\n".join([making, f"Supports {card.supports} {noun}.", *abilities])
    lines = _building_lines(card) if isinstance(card, Building) else keyword_lines(card).values()
    printed = [f"{line}." for line in lines]
    if len(printed) > _MOST_KEYWORD_LINES or (abilities and isinstance(card, Combatant) and lines):
        printed = [" ".join(printed)]
    if is_spell(card.abilities or ()):
        return "\n".join(abilities)
    circle = card.printed_circle
    return "\n".join([*printed, *abilities, f"Circle: {circle.amount} {circle.class_}."])


def _trait_line(key: str, trait: ClashCard | None) -> str:
    if not isinstance(trait, ClashTrait):
        return f"{key}."
    return f"{trait.name}. ({trait.reminder})" if trait.reminder else f"{trait.name}."


def _building_lines(card: Building) -> list[str]:
    housing, gains, lines = card.housing, [], []
    if housing.class_:
        gains.append(f"are of the {housing.class_} class")
    if boosts := _boosts(housing.attack, housing.defense):
        gains.append(f"have {boosts}")
    if gains:
        lines.append(f"Villagers here {' and '.join(gains)}")
    if card.supports:
        lines.append(f"Its village supports {card.supports} more")
    return lines


def _boosts(attack: int, defense: int) -> str:
    return ", ".join(f"+{n} {stat}" for stat, n in (("attack", attack), ("defense", defense)) if n)
