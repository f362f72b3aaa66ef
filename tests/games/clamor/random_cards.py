"""Cards made at random from the language's own types."""

from msgspec import inspect

from decks.clamor import LANGUAGE
from decks.language.reading import InvalidCard, read_card

KINDS = {kind.tag: kind for kind in inspect.type_info(LANGUAGE.card_type).types}
SPELLS = {"creature": 6, "action": 4, "reaction": 4, "artifact": 2, "equipment": 2}
OTHERS = {"token": 1, "behaviour": 3, "treasure": 2, "boss": 1}
REFERENCES = {"token": "token-0", "behaviours": ["behaviour-0", "behaviour-1", "behaviour-2"]}


def random_card(random, kind, number):
    """The first that the lint accepts."""
    while True:
        data = _value(random, KINDS[kind]) | {"key": f"{kind}-{number}", "name": f"{kind} {number}"}
        if "cost" in data:
            data["cost"] = {random.choice(("neutral", "neutral", "fire")): random.randrange(3)}
        try:
            return read_card(LANGUAGE, data)
        except InvalidCard:
            continue


def _value(random, shape):
    match shape:
        case inspect.Metadata():
            return _value(random, shape.type)
        case inspect.UnionType():
            shapes = [s for s in shape.types if not isinstance(s, inspect.NoneType)]
            return _value(random, random.choice(shapes))
        case inspect.StructType():
            return _struct(random, shape)
        case inspect.VarTupleType():
            size = max(shape.min_length or 0, random.choice((1, 1, 2)))
            return [_value(random, shape.item_type) for _ in range(size)]
        case inspect.LiteralType():
            return random.choice(shape.values)
        case inspect.IntType():
            small = random.randint(max(shape.ge, -3), min(shape.le, 3))
            return random.choice((shape.ge, shape.le)) if random.random() < 0.05 else small
        case inspect.BoolType():
            return random.random() < 0.7
    return ""


def _struct(random, shape):
    data = {shape.tag_field: shape.tag} if shape.tag else {}
    for field in shape.fields:
        chance = {"abilities": 1, "to": 0.6, "target": 0.6, "cost": 0.05}.get(field.name, 0.3)
        if field.name in ("script", "subtypes", "x"):
            continue
        if field.name in REFERENCES:
            data[field.name] = REFERENCES[field.name]
        elif field.required or random.random() < chance:
            data[field.name] = _value(random, field.type)
    return data
