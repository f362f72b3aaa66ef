"""Random abilities, made from the language's types and kept if they pass its lint."""

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from decks.clash.language.abilities import Ability, is_spell
from decks.clash.language.ability_lint import ability_faults
from decks.clash.language.ability_text import ability_text
from decks.clash.language.cards import Unit

WORDS = {"name": ["Imp", "Ice Wolf"], "subtype": ["Imp"], "counter": ["charge", "doom"]}
RARE = (
    "or_class",
    "but_class",
    "lacks",
    "counter",
    "besides_that",
    "rank",
    "in_combat",
    "shield",
    "by_moving",
)
ABILITY = inspect.type_info(Ability)


def value(node, random, name=""):
    match node:
        case inspect.Metadata():
            return value(node.type, random, name)
        case inspect.UnionType():
            types = [each for each in node.types if not isinstance(each, inspect.NoneType)]
            return value(random.choice(types), random, name)
        case inspect.StructType():
            return part(node, random)
        case inspect.VarTupleType():
            return [value(node.item_type, random) for _ in range(random.choice([1, 1, 1, 2]))]
        case inspect.LiteralType():
            return random.choice(node.values)
        case inspect.IntType():
            return random.randint(max(node.ge, -2), min(node.le, 3))
        case inspect.BoolType():
            return True
    return random.choice(WORDS[name])


def part(node, random):
    data = {node.tag_field: node.tag} if node.tag else {}
    for field in node.fields:
        needed = {
            "filter": data.get("who") in ("target", "random", "each")
            or data.get("of") == "count"
            or data.get("verb") == "discard_chosen"
            or data.get("test", "").endswith(("_is", "ahead", "behind")),
            "tally": data.get("test", "").startswith("at_"),
            "counter": data.get("of") == "counters" if "of" in data else None,
            "look": data.get("pile") == "top",
            "reach": data.get("where") == "within",
        }.get(field.name)
        chance = 0.7 if field.name in ("kinds", "tax", "subject") else 0.15
        chance = 0.05 if field.name in RARE else chance
        if field.required or (random.random() < chance if needed is None else needed):
            data[field.encode_name] = value(field.type, random, field.name)
    return data


def random_ability(random, kind):
    """The sort is chosen first, since some sorts pass the lint more often than others."""
    sort = random.choice([*ABILITY.types, *ABILITY.types[:2], *ABILITY.types[:2]])
    casts = kind == "unit" and sort.tag == "triggered" and random.random() < 0.3
    while True:
        data = part(sort, random)
        ability = msgspec.convert(data | ({"when": "is_cast"} if casts else {}), Ability)
        # That one is what every village does already, and its text is read as such.
        usual = kind == "village" and ability_text(ability) == "Tax: Make a villager in this row."
        if not usual and not any(ability_faults(ability, kind)):
            return ability


def with_abilities(card, random):
    abilities = tuple(random_ability(random, card.kind) for _ in range(random.randint(1, 2)))
    if is_spell(abilities):
        spell = next(each for each in abilities if is_spell([each]))
        stats = {"attack": 0, "defense": 0, "life": 1}
        return Unit(key=card.key, name=card.name, cost=card.cost, abilities=(spell,), **stats)
    return replace(card, abilities=abilities, subtypes=random.choice(["Imp", "Elf"]))
