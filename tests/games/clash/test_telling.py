"""How a fight is worded, and the sums that its preview adds."""

import pytest

from games.clash import GAME
from games.engine.explaining.preview import preview
from games.simulation.scenarios.scene import Scene


def facing(own, theirs, **more):
    sides = {"Ana": {"no_mans_land": own}, "Ben": {"no_mans_land": theirs}}
    return Scene("clash", {"round": 5, "players": sides}, **more)


def foreseen(scene, *labels):
    [prompt] = scene.rules.prompts(scene.state)
    picks = [next(o.id for o in prompt.options if label in o.label) for label in labels]
    lines = preview(GAME.explainer, scene.rules, scene.state, prompt, picks).lines
    return [line.text for line in lines]


@pytest.mark.parametrize(
    ("attacker", "defender", "results", "sums"),
    [
        (
            "Pikeman",
            "Holy Avenger",
            "Ben's Holy Avenger takes 2 damage; in return, your Pikeman dies",
            "5 - 3 armor = 2; back, 7 - 2 armor = 5",
        ),
        (
            "Militia",
            "Shield Bearer",
            "Ben's Shield Bearer takes no damage; in return, your Militia dies",
            "3 - 6 armor = 0; back, 3 - 0 armor = 3",
        ),
    ],
)
def test_a_fight_tells_the_blow_from_its_answer(attacker, defender, results, sums):
    assert foreseen(facing([attacker], [defender]), "attack Ben's") == [
        f"Your {attacker} attacks Ben's {defender}: {results}.",
        f"{sums}.".replace("-", "\N{MINUS SIGN}"),
    ]


def test_a_gang_is_added_up_for_both_players():
    scene = facing(["Pikeman", "Shield Bearer"], ["Holy Avenger"])
    scene.do("Ana", "Pikeman (no man's land): attack Ben's Holy Avenger")
    assert "5 + 3 \N{MINUS SIGN} 3 armor = 5" in foreseen(scene, "Shield Bearer")[-1]
    scene.do("Ana", "Shield Bearer")
    fight, sums = foreseen(scene, *["Pikeman"] * 7)
    assert fight == "Your Holy Avenger dies; in return, Ana's Pikeman dies."
    assert sums.endswith("back, 7 \N{MINUS SIGN} 2 armor = 5.")


def test_a_sum_that_an_ability_upsets_is_left_out():
    text = "When this attacks, it gets +2 attack until end of turn."
    card = {"kind": "unit", "name": "Hothead", "cost": {"generic": 1}, "rules_text": text}
    scene = facing(["Hothead"], ["Pikeman"], cards=[card | {"attack": 2, "defense": 0, "life": 9}])
    lines = " ".join(foreseen(scene, "attack Ben's"))
    assert "Ben's Pikeman takes 2 damage" in lines
    assert "armor" not in lines
