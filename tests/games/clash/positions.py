"""Small positions for the bots, with cards that they have never met."""

from collections import Counter

from games.simulation.scenarios.scene import Scene
from tests.games.clash.tables import unit

CARDS = [
    unit("Runt", 2, 0, 2),
    unit("Spear", 4, 0, 4),
    unit("Brute", 9, 2, 9),
    unit("Wall", 1, 5, 3),
    unit("Bow", 3, 0, 2, range=1),
    unit("Rider", 5, 0, 5, keywords=["charge"]),
    unit("Martyr", 2, 0, 5, keywords=["over_channel"], range=1),
    unit("Keeper", 1, 9, 5, keywords=["defend_other"]),
    unit("Pest", 0, 0, 1, keywords=["tax_other"]),
    unit("Medic", 0, 0, 3, healing=4),
    unit("Maw", 12, 3, 12, keywords=["devour"]),
    unit("Pup", 2, 0, 2, keywords=["devour"]),
    unit("Knight", 6, 2, 6, cost={"fighter": 1}),
    {**unit("Queen", 5, 0, 8), "kind": "hero"},
    {"type_line": "Spell", "name": "Bolt", "cost": 1, "rules_text": "Deal 4 damage to a unit."},
    {
        "type_line": "Spell",
        "name": "Rage",
        "cost": 1,
        "rules_text": "A unit gets +9 attack this turn.",
    },
]
DECK = ["Runt"] * 5


def scene_of(ana, ben, **more):
    players = {"Ana": {"deck": DECK, **ana}, "Ben": {"deck": DECK, **ben}}
    return Scene("clash", {"players": players}, cards=CARDS, **more)


def looks(state):
    """The table, but for which of two like pieces is which."""
    pieces = Counter(
        (p.kind, p.key, p.owner, p.row, p.damage, p.kind == "unit" and p.taxed, p.fed)
        for p in state.pieces()
    )
    return pieces, [player.hand for player in state.players], state.turn, state.outcome
