import pytest

from games.clash.orders import ChooseForMe, Guard, Split, TaxVillages
from games.engine.orders.runner import OrderRunner
from games.simulation.scenarios.scene import Scene


def unit(name, attack, life, *keywords):
    stats = {"attack": attack, "defense": 0, "life": life, "keywords": list(keywords)}
    return {"kind": "unit", "name": name, "cost": {"fighter": 1}, **stats}


CARDS = [
    unit("Grunt", 2, 3),
    unit("Brute", 5, 9),
    unit("Page", 1, 5, "defend_other"),
    unit("Wall", 1, 6, "defend_other"),
]


def scene_of(attackers, defenders):
    players = {"Ana": {"no_mans_land": attackers}, "Ben": {"no_mans_land": defenders}}
    return Scene("clash", {"players": players}, cards=CARDS)


def labels_picked(scene, order):
    prompt = scene.prompt("Ben")
    steps = OrderRunner(1, [order]).consult(scene.rules, scene.state, prompt, False)
    labels = {option.id: option.label for option in prompt.options}
    return [labels[pick] for picks in steps for pick in picks]


@pytest.mark.parametrize(
    ("policy", "guards", "picked"),
    [
        ("never", ["Wall"], "Let the attack through"),
        ("if_safe", ["Page"], "Let the attack through"),
        ("if_safe", ["Page", "Wall"], "Guard with Wall"),
        ("always", ["Page"], "Guard with Page"),
    ],
)
def test_a_guard_takes_the_attack_as_the_policy_says(policy, guards, picked):
    scene = scene_of(["Brute"], ["Grunt", *guards])
    scene.do("Ana", "Brute")
    scene.do("Ana", "Attack Ben's Grunt")
    [label] = labels_picked(scene, Guard(policy=policy))
    assert label.startswith(picked)


def test_a_player_is_asked_before_an_order_lets_their_hero_die():
    scene = scene_of(["Brute"], ["Grunt", "Page"])
    scene.do("Ana", "Brute")
    scene.do("Ana", "Attack Ben's Grunt")
    scene.state.players[1].hero_id = scene.state.pending.attack.target
    assert labels_picked(scene, Guard(policy="never")) == []


@pytest.mark.parametrize(("policy", "on_the_grunt"), [("most_kills", 3), ("strongest", 0)])
def test_a_blow_is_shared_as_the_policy_says(policy, on_the_grunt):
    scene = scene_of(["Brute", "Grunt"], ["Brute"])
    for move in ("Brute", "Attack Ben's Brute", "Grunt"):
        scene.do("Ana", move)
    picked = labels_picked(scene, Split(policy=policy))
    assert len(picked) == 5
    assert sum(label.startswith("Grunt") for label in picked) == on_the_grunt


@pytest.mark.parametrize(
    ("rows", "picked"),
    [
        ([{}, {}, {"villagers": 3}], ["Tax all your villages for 2 villagers"]),
        ([{}], ["Tax your village for a villager (1 of 3)"]),
        ([{"villagers": 3}], []),
    ],
)
def test_villages_are_taxed_while_they_have_room(rows, picked):
    scene = Scene("clash", {"active": "Ben", "players": {"Ben": {"rows": rows}}})
    assert labels_picked(scene, TaxVillages()) == picked


def test_an_ability_is_answered_for_its_player_only_outside_their_turn():
    bomb = unit("Bomb", 0, 1) | {"rules_text": "When this dies, deal 2 damage to target unit."}
    del bomb["keywords"]
    players = {
        "Ana": {"no_mans_land": ["Brute", {"card": "Bomb", "taxed": True}]},
        "Ben": {"no_mans_land": ["Bomb", "Grunt"]},
    }

    def after_killing(victim):
        scene = Scene("clash", {"players": players}, cards=[*CARDS, bomb])
        for pick in ("Brute", f"Attack {victim}"):
            scene.do("Ana", pick)
        return scene

    assert labels_picked(after_killing("Ben's Bomb"), ChooseForMe())[0].startswith("Ana's")
    scene = after_killing("your own Bomb")
    prompt = scene.prompt("Ana")
    assert prompt.kind == "ability"
    assert not [*OrderRunner(0, [ChooseForMe()]).consult(scene.rules, scene.state, prompt, False)]
