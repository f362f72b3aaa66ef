"""How a fight is worded, with its sums."""

import pytest
from msgspec.structs import replace

from games.clash import GAME
from games.engine.events import listed
from games.engine.explaining.answers import MAJOR
from games.engine.explaining.board import BUSY, board
from games.engine.explaining.preview import preview
from games.engine.explaining.recap import recap, story
from games.engine.explaining.wording import Reader
from games.simulation.scenarios.scene import Scene


def facing(own, theirs, **more):
    sides = {"Ana": {"no_mans_land": own}, "Ben": {"no_mans_land": theirs}}
    return Scene("clash", {"round": 5, "players": sides}, **more)


def foreseen(scene, *labels):
    [prompt] = scene.rules.prompts(scene.state)
    picks = [next(o.id for o in prompt.options if label in o.label) for label in labels]
    lines = preview(GAME.explainer, scene.rules, scene.state, prompt, picks).lines
    return texts(lines)


def texts(lines):
    return [line.text.replace("\N{MINUS SIGN}", "-") for line in lines]


def told(scene, seat=0):
    events = [replace(event, seq=seq) for seq, event in enumerate(scene.log.seen_by(seat), 1)]
    view, reader = scene.rules.view(scene.state, seat), Reader(seat, scene.state.names)
    return texts(story(GAME.explainer, events, view, reader))


def unit(name, attack, defense, life, **more):
    stats = {"attack": attack, "defense": defense, "life": life}
    return {"kind": "unit", "name": name, "cost": {"generic": 1}} | stats | more


@pytest.mark.parametrize(
    ("attacker", "defender", "results"),
    [
        (
            "Pikeman",
            "Holy Avenger",
            "takes 2 damage (5 - 3 armor); in return, your Pikeman dies (7 - 2 armor)",
        ),
        ("Militia", "Shield Bearer", "takes no damage (3 - 6 armor); in return, your Militia dies"),
        (
            "Poisoner",
            "Shield Bearer",
            "dies (5 with Bypass); in return, your Poisoner dies",
        ),
    ],
)
def test_a_fight_tells_the_blow_from_its_answer(attacker, defender, results):
    scene = facing([attacker], [defender])
    line = f"Your {attacker} attacks Ben's {defender}: Ben's {defender} {results}."
    assert foreseen(scene, "attack Ben's") == [line]
    scene.do("Ana", f"{attacker} (no man's land): attack Ben's")
    assert told(scene) == [line]


def test_a_gang_is_added_up_for_both_players():
    scene = facing(["Pikeman", "Shield Bearer"], ["Holy Avenger"])
    scene.do("Ana", "Pikeman (no man's land): attack Ben's Holy Avenger")
    assert "(5 + 3 - 3 armor)" in foreseen(scene, "Shield Bearer")[0]
    scene.do("Ana", "Shield Bearer")
    assert foreseen(scene, *["Pikeman"] * 7) == [
        "Your Holy Avenger dies (5 + 3 - 3 armor); in return, Ana's Pikeman dies (7 - 2 armor)."
    ]


def test_a_sum_has_the_attack_that_an_ability_gave():
    text = "When this attacks, it gets +2 attack until end of turn."
    scene = facing(["Hothead"], ["Pikeman"], cards=[unit("Hothead", 2, 0, 9, rules_text=text)])
    assert "Pikeman takes 2 damage (4 - 2 armor)" in " ".join(foreseen(scene, "attack Ben's"))


def test_a_waylay_is_told_with_its_bonus_and_both_sums():
    scene = facing(["Shield Bearer"], [{"card": "Ditch Lurker", "face_down": True}])
    assert "Waylay" not in " ".join(foreseen(scene, "attack Ben's"))
    scene.do("Ana", "Shield Bearer (no man's land): attack Ben's")
    assert told(scene) == [
        "Your Shield Bearer attacks Ben's Ditch Lurker: Ben's Ditch Lurker turns face up with "
        "Waylay (+3 attack, +2 armor); Ben's Ditch Lurker takes no damage (3 - 3 armor).",
        "In return, your Shield Bearer takes 1 damage (7 - 6 armor).",
    ]


def test_both_lines_of_a_long_fight_have_its_weight_and_each_its_own_events():
    scene = facing(["Militia"], [{"card": "Ditch Lurker", "face_down": True}])
    scene.do("Ana", "Militia (no man's land): attack Ben's")
    events = [replace(event, seq=seq) for seq, event in enumerate(scene.log.seen_by(0), 1)]
    view, reader = scene.rules.view(scene.state, 0), Reader(0, scene.state.names)
    attack, answer = story(GAME.explainer, events, view, reader)
    assert answer.text.startswith("In return, your Militia dies")
    assert [card.name for card in answer.cards] == ["Militia"]
    assert attack.weight == answer.weight == MAJOR
    assert attack.seqs + answer.seqs == [event.seq for event in events]


def test_a_sneak_attack_is_foreseen_by_its_owner():
    thief = unit("Thief", 2, 0, 9, rules_text="Shroud.\nSneak Attack +2 attack.")
    scene = facing([{"card": "Thief", "face_down": True}], ["Pikeman"], cards=[thief])
    assert "face up with Sneak Attack (+2 attack)" in foreseen(scene, "attack Ben's")[0]


def test_a_unit_that_was_seen_is_named_as_it_turns_face_down():
    own = {"hand": ["Thief"], "rows": [{"villagers": 1}]}
    cards = [unit("Thief", 2, 0, 9, rules_text="Shroud.")]
    scene = Scene("clash", {"round": 5, "players": {"Ana": own, "Ben": {}}}, cards=cards)
    scene.do("Ana", "Play Thief")
    scene.do("Ana", "End")
    assert told(scene, 1)[1].startswith("Ana's Thief turns face down by Shroud, as #")


def test_a_spell_is_told_in_one_line():
    spell = unit("Omen", 0, 0, 1, rules_text="Spell: Draw a card.")
    own = {"hand": ["Omen"], "deck": ["Militia"], "rows": [{"villagers": 1}]}
    scene = Scene("clash", {"round": 5, "players": {"Ana": own, "Ben": {}}}, cards=[spell])
    scene.do("Ana", "Play Omen")
    assert [line for line in told(scene) if "Omen" in line] == ["You cast Omen: you draw Militia."]


def test_two_units_of_one_name_are_told_apart():
    own = {"no_mans_land": ["Pikeman"], "rows": [{"units": ["Pikeman"]}]}
    scene = Scene("clash", {"round": 5, "players": {"Ana": own, "Ben": {}}})
    scene.do("Ana", "Pikeman (no man's land): move to Ben")
    scene.do("Ana", "Pikeman (your village): move to no")
    assert told(scene) == [
        "Your Pikeman marches to Ben's village; your other Pikeman marches to no man's land."
    ]


def test_ending_a_turn_warns_only_while_a_village_can_be_taxed():
    scene = facing([], [])
    for codes in (["untaxed_village"], []):
        [prompt] = scene.rules.prompts(scene.state)
        warnings = preview(GAME.explainer, scene.rules, scene.state, prompt, ["end"]).warnings
        assert [warning.code for warning in warnings] == codes
        scene.do("Ana", "Tax" if codes else "End")


def test_a_long_recap_names_the_dead_of_other_players_fights_in_one_line():
    victims = ["Militia", "Pikeman", "Poacher", "Poisoner", "Zealot", "Lancer", "Sellsword"]
    sides = {"Ana": {"no_mans_land": ["Giant"] * 7}, "Ben": {"no_mans_land": victims}, "Cy": {}}
    cards = [unit("Giant", 12, 9, 9)]
    scene = Scene("clash", {"round": 5, "players": sides}, players=[*sides], cards=cards)
    for victim in victims:
        [prompt] = scene.rules.prompts(scene.state)
        *_, blow = (option for option in prompt.options if f"Ben's {victim}" in option.label)
        scene.rules.apply(scene.state, prompt, [blow.id], scene.log)
    events = [replace(event, seq=seq) for seq, event in enumerate(scene.log.events, 1)]
    his, hers = (
        recap(GAME.explainer, events, scene.rules.view(scene.state, n), Reader(n, [*sides]), 0)
        for n in (1, 2)
    )
    assert len(his.lines) == len(hers.more) == 7
    assert hers.lines[0].text == f"In fights among others: Ben's {listed(victims)} die."


def test_an_attack_from_another_row_names_range():
    sides = {"Ana": {"rows": [{"units": ["Knife Thrower"]}]}, "Ben": {"no_mans_land": ["Pikeman"]}}
    [line] = foreseen(Scene("clash", {"round": 5, "players": sides}), "attack Ben's")
    assert line.startswith("Your Knife Thrower attacks Ben's Pikeman with Range, from 1 row away: ")


def test_a_third_unit_of_one_name_is_not_the_other_one():
    own = {"no_mans_land": ["Pikeman"] * 2, "rows": [{"units": ["Pikeman"]}]}
    scene = Scene("clash", {"round": 5, "players": {"Ana": own, "Ben": {}}})
    scene.do("Ana", "Pikeman (your village): move to no")
    scene.do("Ana", "Pikeman (no man's land): move to Ben")
    scene.do("Ana", "Pikeman (no man's land): move to your")
    assert told(scene)[0].endswith("; your third Pikeman marches to your village.")


def test_a_unit_that_is_like_one_in_the_gang_but_not_in_it_says_why_it_has_no_move():
    """Ana attacks her own Ox, so she also shares its blow."""
    spent = {"card": "Rat", "taxed": True}
    cards = [unit("Rat", 1, 0, 3), unit("Cat", 1, 0, 3), unit("Ox", 2, 0, 9)]
    scene = facing(["Cat", "Rat", spent, "Ox"], [], cards=cards)
    scene.do("Ana", "Cat (")
    scene.do("Ana", "Attack your own Ox")
    scene.do("Ana", "Rat")
    prompt = scene.prompt("Ana")
    assert prompt.kind == "split"
    zones = board(GAME.explainer, scene.rules, scene.state, 0, prompt).zones
    rats = [piece for zone in zones for piece in zone.pieces if piece.name == "Rat"]
    assert {"attacking" in rat.marks: rat.reason for rat in rats} == {True: None, False: BUSY}
