"""How a recap words what cards do, for the player who casts them and for the other."""

import pytest
from msgspec.structs import replace

from games.clamor import GAME
from games.engine.explaining.answers import MAJOR
from games.engine.explaining.board import board
from games.engine.explaining.preview import preview
from games.engine.explaining.recap import story
from games.engine.explaining.wording import Reader
from games.simulation.scenarios.scene import Scene

SIDES = {
    "Ana": {"hand": ["Trial"], "deck": ["Kiln Hound", "Deny"], "sources": {"fire": 3}},
    "Ben": {"hand": ["Deny"], "battlefield": ["Gale Wisp"]},
}


def cast(rules_text, *answers, cost="0", **ben):
    card = {"kind": "action", "name": "Trial", "cost": cost, "rules_text": rules_text}
    scene = Scene("clamor", {"players": SIDES | {"Ben": SIDES["Ben"] | ben}}, cards=[card])
    for answer in ("Cast Trial", *answers):
        scene.do("Ana", answer)
    return scene


def lines_of(scene, seat, after=0):
    events = [replace(event, seq=seq) for seq, event in enumerate(scene.log.seen_by(seat), 1)]
    view, reader = scene.rules.view(scene.state, seat), Reader(seat, scene.state.names)
    return story(GAME.explainer, events[after:], view, reader)


def told(scene, seat, after=0):
    return [line.text for line in lines_of(scene, seat, after)]


@pytest.mark.parametrize(
    ("rules_text", "answers", "to_ana", "to_ben"),
    [
        (
            "Search your deck for a creature card and put it into your hand, then shuffle.",
            ["Choose Kiln Hound"],
            "Kiln Hound goes to your hand; your deck is shuffled",
            "1 card goes to Ana's hand; Ana's deck is shuffled",
        ),
        (
            "Look at each opponent's hand.",
            [],
            "you look at Ben's Deny",
            "Ana looks at 1 card of yours",
        ),
        ("You may draw a card.", ["No"], "you decline", "Ana declines"),
        (
            "Put two charge counters on each creature.",
            [],
            "Ben's Gale Wisp gets 2 charge counters (now 2)",
            "your Gale Wisp gets 2 charge counters (now 2)",
        ),
        (
            "Each creature loses Flying until end of turn.",
            [],
            "Ben's Gale Wisp loses Flying this turn",
            "your Gale Wisp loses Flying this turn",
        ),
        (
            "Until your next turn, each creature gets +0/+3.",
            [],
            "Ben's Gale Wisp gets +0/+3 for a round",
            "your Gale Wisp gets +0/+3 for a round",
        ),
        (
            "Add two Fire mana.",
            [],
            "you get 2 Fire mana for this turn",
            "Ana gets 2 Fire mana for this turn",
        ),
    ],
)
def test_what_a_spell_does_is_told_in_its_own_line(rules_text, answers, to_ana, to_ben):
    scene = cast(rules_text, *answers)
    assert told(scene, 0) == [f"You cast Trial: {to_ana}."]
    assert told(scene, 1) == [f"Ana casts Trial: {to_ben}."]


def marks(scene, name):
    zones = board(GAME.explainer, scene.rules, scene.state, None, None).zones
    return next(piece.marks for zone in zones for piece in zone.pieces if piece.name == name)


def test_the_board_shows_added_mana_and_what_was_chosen_for_a_spell():
    assert marks(cast("Add two Fire mana."), "Ana") == ["2 fire mana for this turn"]
    text = "Choose one: draw a card; or you gain X life."
    scene = cast(text, "X is 2", "You gain", cost="XF", sources={"water": 3})
    assert marks(scene, "Trial") == ["cast by Ana", "X is 2", "choice 2"]


def fought(attackers, blockers, *blocks):
    sides = {"Ana": {"battlefield": attackers}, "Ben": {"battlefield": blockers}}
    scene = Scene("clamor", {"players": sides})
    scene.do("Ana", "Attack")
    scene.do("Ana", *(f"Attack Ben with {name}" for name in attackers))
    scene.do("Ben", *(f"Block {block}" for block in blocks))
    return scene


def test_a_small_combat_is_one_line():
    scene = fought(["Kiln Hound"], ["Levy"], "Kiln Hound with Levy")
    assert told(scene, 1)[0] == (
        "Ana attacks you with Kiln Hound, and you block Kiln Hound with Levy: your Levy dies; "
        "Ana's Kiln Hound takes 1 damage."
    )


def test_a_large_combat_tells_a_block_apart_with_deaths_before_wounds():
    blocks = ("Quarry Boar with Foundry", "Quarry Boar with Kiln")
    scene = fought(["Quarry Boar", "Walking Tor"], ["Foundry Ogre", "Kiln Hound"], *blocks)
    attack, block = lines_of(scene, 1)[:2]
    assert attack.text == (
        "Ana attacks you with Quarry Boar and Walking Tor: you lose 7 life (now 23); "
        "Ana's clamor rises to 1, for an unblocked attack."
    )
    assert block.text == (
        "You block Quarry Boar with Foundry Ogre and Kiln Hound: Ana's Quarry Boar dies; "
        "your Foundry Ogre dies; your Kiln Hound takes 1 damage."
    )
    assert {card.name for card in block.cards} == {"Quarry Boar", "Foundry Ogre", "Kiln Hound"}
    assert sum(ref.startswith("card:") for ref in block.refs) == 3
    seqs = sorted(attack.seqs + block.seqs)
    assert seqs == list(range(1, seqs[-1] + 1))
    assert attack.weight == block.weight == MAJOR


def test_a_creature_that_arrives_after_a_response_is_not_put_down_to_it():
    sides = {
        "Ana": {"hand": ["Kiln Hound"], "sources": {"fire": 2}},
        "Ben": {"hand": ["Crack of Noon"], "sources": {"fire": 2}},
    }
    scene = Scene("clamor", {"players": sides})
    scene.do("Ana", "Cast Kiln")
    read = len(scene.log.events)
    scene.do("Ben", "Cast Crack")
    scene.do("Ben", "Target Ana")
    response, arrival = told(scene, 1, after=read)
    assert "Kiln Hound" not in response
    assert arrival == "Ana's Kiln Hound arrives."


def foreseen(scene, label):
    [prompt] = scene.rules.prompts(scene.state)
    picks = [option.id for option in prompt.options if label in option.label]
    return preview(GAME.explainer, scene.rules, scene.state, prompt, picks)


def test_those_who_die_slaying_a_boss_are_doomed_though_its_treasure_is_hidden():
    boss = {"card": "The Cinder Toll", "health": 5, "attack": 6}
    sides = {"Ana": {"battlefield": ["Foundry Ogre", "Kiln Hound", "Walking Tor"]}, "Ben": {}}
    scene = Scene("clamor", {"players": sides, "boss": boss, "treasures": ["Bronze Heart"]})
    scene.do("Ana", "Attack")
    ogre, hound, _ = scene.state.permanents
    told = foreseen(scene, "Attack the boss")
    assert told.doomed == [f"card:{ogre.id}", f"card:{hound.id}", "boss"]
    attack, blows, deaths, slaying = (line.text for line in told.lines)
    assert attack == "You attack The Cinder Toll with Foundry Ogre, Kiln Hound and Walking Tor."
    assert "hits back for 6 on each attacker" in blows
    assert deaths.startswith("Your Foundry Ogre and Kiln Hound die")
    assert slaying.endswith("you find a treasure.")


def test_a_creature_is_doomed_by_a_spell_that_goes_on_to_something_hidden():
    text = "Deal 3 damage to each creature. Look at each opponent's hand."
    card = {"kind": "action", "name": "Trial", "cost": "0", "rules_text": text}
    scene = Scene("clamor", {"players": SIDES}, cards=[card])
    assert foreseen(scene, "Cast Trial").doomed == [f"card:{scene.state.permanents[0].id}"]


@pytest.mark.parametrize(
    ("attacker", "blocker", "why"),
    [
        (
            "Kiln Hound",
            {"card": "Levy", "tapped": True},
            "your creatures are tapped, so none can block",
        ),
        ("Gale Wisp", "Levy", "none of your untapped creatures is able to block"),
    ],
)
def test_a_player_who_was_offered_no_block_is_told_why(attacker, blocker, why):
    sides = {"Ana": {"battlefield": [attacker]}, "Ben": {"battlefield": [blocker]}}
    scene = Scene("clamor", {"players": sides})
    scene.do("Ana", "Attack")
    scene.do("Ana", "Attack Ben")
    assert told(scene, 1)[0].startswith(f"Ana attacks you with {attacker}, and {why}: you lose")


def test_an_attacker_is_asked_as_you_and_a_block_is_only_supposed():
    own = {"battlefield": ["Kiln Hound"], "hand": ["Crack of Noon"], "sources": {"fire": 2}}
    scene = Scene("clamor", {"players": {"Ana": own, "Ben": {"battlefield": ["Levy"]}}})
    scene.do("Ana", "Attack")
    scene.do("Ana", "Attack Ben")
    assert scene.rules.prompts(scene.state)[0].text.startswith("You are attacking")
    assert foreseen(scene, "Pass").lines[0].text.startswith("With no block from Ben: ")
    scene.do("Ana", "Pass")
    scene.do("Ben")
    assert scene.rules.prompts(scene.state)[0].text.startswith("Nothing blocks")
    assert told(scene, 0) == ["You attack Ben with Kiln Hound, and Ben does not block."]


def test_a_strike_is_nobodys_turn_and_its_resound_is_named():
    boss = {"card": "The Cinder Toll", "health": 20, "attack": 9, "prey": "Ben"}
    sides = {"Ana": {}, "Ben": {"battlefield": ["Levy"]}}
    scene = Scene("clamor", {"players": sides, "boss": boss, "phase": "strike"})
    scene.state.boss.resound = True
    for seat, prey in enumerate(("Ben", "you")):
        status = board(GAME.explainer, scene.rules, scene.state, seat, None).status
        assert status.endswith(f": the boss strikes at {prey}.")
    assert "Resound carries 8 damage past the block" in foreseen(scene, "Block").lines[1].text


def test_an_arrivals_damage_names_its_card_wherever_the_recap_begins():
    own = {"hand": ["Shovel Hand"], "battlefield": ["Stokehole Lad"], "sources": {"fire": 2}}
    scene = Scene("clamor", {"players": {"Ana": own, "Ben": {}}})
    scene.do("Ana", "Cast Shovel")
    read, line = len(scene.log.events), "Shovel Hand takes effect: Ben loses 2 life (now 28)."
    assert foreseen(scene, "Target Ben").lines[0].text == f"Your {line}"
    scene.do("Ana", "Target Ben")
    assert told(scene, 0, after=read) == [f"Your {line}"]
    assert told(scene, 0, after=read + 1) == [
        "Shovel Hand deals damage: Ben loses 2 life (now 28)."
    ]
    assert told(scene, 1)[-1] == "Ana's Shovel Hand triggers: you lose 2 life (now 28)."


def test_damage_after_combat_is_not_put_down_to_the_attack():
    text = "Target creature you control deals 2 damage to each opponent."
    card = {"kind": "action", "name": "Trial", "cost": "0", "rules_text": text}
    own = {"hand": ["Trial"], "battlefield": ["Levy"]}
    scene = Scene("clamor", {"players": {"Ana": own, "Ben": {}}}, cards=[card])
    for answer in ("Attack", "Attack Ben", "Cast Trial"):
        scene.do("Ana", answer)
    attack, *_, effect = told(scene, 1)
    assert "you lose 1 life (now 29)" in attack
    assert effect == "Levy deals damage: you lose 2 life (now 27)."


def test_damage_that_an_ability_adds_is_put_down_to_it():
    boss = {"card": "The Pale Ferryman", "health": 20, "attack": 1}
    sides = {"Ana": {"hand": ["Crack of Noon"], "sources": {"fire": 2}}, "Ben": {}}
    scene = Scene("clamor", {"players": sides, "boss": boss})
    scene.do("Ana", "Cast Crack")
    scene.do("Ana", "Target the boss")
    assert "takes 5 damage, with 1 extra from its own ability (15 health left)" in told(scene, 0)[0]
