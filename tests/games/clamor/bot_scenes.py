"""Small positions in which a bot plays for Ana."""

from random import Random

from games.clamor.bots import BOTS
from games.engine.sight import Sight
from games.simulation.scenarios.scene import Scene


def creature(name, power, toughness, *keywords):
    stats = {"power": power, "toughness": toughness, "keywords": keywords}
    return {"name": name, "kind": "creature", "cost": {"neutral": 2}, **stats}


def spell(name, kind, what, **effect):
    return {"name": name, "kind": kind, "cost": {}, "target": {"what": what}, "effects": [effect]}


# The bot has never seen these, so it can only be going by their data.
CARDS = [
    creature("Pup", 2, 2),
    creature("Ox", 5, 5),
    creature("Ram", 3, 4),
    creature("Yak", 6, 6) | {"cost": {"neutral": 3}},
    creature("Crier", 1, 1, "cannot_block") | {"clamor": 1},
    spell("Zap", "reaction", "any", do="damage", amount=5),
    spell("Swell", "reaction", "creature", do="boost", power=4, toughness=4),
    spell("Veto", "reaction", "spell", do="counter"),
]


def scene(ana, ben=None, **position):
    return Scene("clamor", {"players": {"Ana": ana, "Ben": ben or {}}, **position}, cards=CARDS)


def sight_of(table):
    return Sight(table.rules, table.state, table.prompt("Ana"), Random(0), lambda: 0)


def play(table, level):
    """The bot answers for Ana until only Ben is asked, or the turn is over."""
    turn = table.state.turn
    while table.state.turn == turn and "Ana" in table.report()["asked"]:
        table.do("Ana", *BOTS[level](sight_of(table)))
    return table
