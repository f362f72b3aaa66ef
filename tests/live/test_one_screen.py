"""A duel on a phone: what is in view at each kind of prompt, and how many taps a turn takes."""

import re
from statistics import median

import pytest
from playwright.sync_api import expect

from games.simulation.scenarios.lessons import lesson_of
from tests.harness.boards import CROWDED_CLAMOR, CROWDED_CLASH
from tests.harness.player import Player, next_to_move
from tests.live.positions import ARMY, HAND, clamor, clash, front
from tests.live.tapping import (
    CORNER,
    PHONE,
    STILL_PHONE,
    answer_by_taps,
    asked,
    button,
    lit,
    out_of_sight,
    piece,
    press,
    previewed,
    send,
    settle,
    until,
)
from tests.upgrades import frames

ANA, BEN = 0, 1
BEN_ATTACKS = [(BEN, "Attack"), (BEN, "Attack @0 with Quarry", "Attack @0 with Walking")]
TAPPED_OUT = {"sources": {}, "battlefield": ARMY[:3]}
ORSA = {"battlefield": ["Orsa, the Last Alarm"], "hand": []}
HERO_DUE = {"hero": "Marshal Oda Brandt", "turns": 4, "rows": [{}, {}]}
SEARCH = "Search your deck for a creature card, reveal it, put it into your hand, then shuffle."
TRIAL = {"hand": ["Trial", *HAND], "deck": ["Foundry Ogre", "Kiln Hound", "Bellows Witch"]}
GLUTTON = {"kind": "hero", "name": "Glutton", "cost": {"generic": 1}, "keywords": ["devour"]}
GLUTTON |= {"attack": 5, "defense": 2, "life": 9}
HUNGRY = {"hero": "Glutton", "rows": [{"villagers": 2, "units": ["Glutton", "Militia"]}]}


def trial(rules_text, cost="0"):
    card = {"kind": "action", "name": "Trial", "cost": cost, "rules_text": rules_text}
    return clamor(TRIAL, cards=[card])


def herald(rules_text):
    card = {"kind": "unit", "name": "Herald", "cost": {"generic": 1}, "rules_text": rules_text}
    return clash(front("Herald", "Pikeman"), cards=[card | {"attack": 1, "defense": 0, "life": 2}])


CAST_TRIAL, USE_HERALD = [(ANA, "Cast Trial")], [(ANA, "Herald (no man's land): use")]
CIRCLES = front("Supply Wagon") | {"rows": [{}]}

# The kind of prompt, a position, and the moves that lead from it to Ana being asked.
PROMPTS = {
    "clamor": [
        ("mulligan", None, []),
        ("bottom", None, [(ANA, "Mulligan"), (ANA, "Mulligan"), (ANA, "Keep")]),
        ("main", clamor(), []),
        ("target", clamor(), [(ANA, "Cast Crack")]),
        ("divide", clamor(), [(ANA, "Cast Wildfire")]),
        (
            "sacrifice",
            clamor({"hand": ["Good Compost"], "sources": {"earth": 1}}),
            [(ANA, "Cast G")],
        ),
        ("pay", clamor({"sources": {"fire": 2, "water": 1}}), [(ANA, "Cast Kiln")]),
        ("attack", clamor(), [(ANA, "Attack")]),
        ("respond", clamor(active="@1"), BEN_ATTACKS),
        ("block", clamor(TAPPED_OUT, active="@1"), BEN_ATTACKS),
        ("block_boss", clamor(TAPPED_OUT, phase="strike"), []),
        ("ascendant", clamor(ORSA), [(ANA, "Attack"), (ANA, "Attack the boss")]),
        ("discard", clamor({"hand": HAND + HAND[:3]}), [(ANA, "End turn")]),
        ("choose", trial("Deal X damage to any target.", "XF"), CAST_TRIAL),
        ("choose", trial("Choose one: draw a card; or you gain 3 life."), CAST_TRIAL),
        ("choose", trial("You may discard a card. If you do, draw two cards."), CAST_TRIAL),
        ("choose", trial("Return a creature you control to its owner's hand."), CAST_TRIAL),
        ("choose", trial(SEARCH), CAST_TRIAL),
    ],
    "clash": [
        ("mulligan", None, []),
        ("turn", clash(), []),
        ("action", clash(), [(ANA, "Pikeman (no man's land): choose")]),
        ("march", clash(), [(ANA, "March several")]),
        ("offer", clash(CIRCLES), [(ANA, "Sacrifice cards")]),
        ("place", clash(), [(ANA, "Play Hill Fort")]),
        ("pay", clash(), [(ANA, "Play Militia")]),
        ("target", clash(front("Lancer")), [(ANA, "Lancer (no man's land): charge into @1")]),
        ("gang", clash(), [(ANA, "Pikeman (no man's land): attack")]),
        ("channel", clash(front("Zealot")), [(ANA, "Zealot (no man's land): attack")]),
        ("push", clash(front("Maul Sergeant")), [(ANA, "Maul Sergeant (no man's land): attack")]),
        ("discard", clash({"hand": ["Militia", "Pikeman", "Poacher"] * 4}), [(ANA, "End")]),
        (
            "guard",
            clash(front("Pikeman", "Gate Warden"), active="@1"),
            [(BEN, "Holy Avenger (no man's land): attack @0's Pikeman")],
        ),
        (
            "split",
            clash(front("Holy Avenger"), front("Pikeman", "Militia"), active="@1"),
            [(BEN, "Pikeman (no man's land): attack"), (BEN, "Militia")],
        ),
        ("ability", herald("Tax: Deal 2 damage to target unit in this row."), USE_HERALD),
        ("ability", herald("Tax: Choose one: draw a card; or discard a card."), USE_HERALD),
    ],
    "hero_battle": [
        ("arrival", clash(HERO_DUE, {"hero": "Saint Ilvane"}, active="@1"), [(BEN, "End")]),
        ("hunger", clash(HUNGRY, {"hero": "Saint Ilvane"}, cards=[GLUTTON]), [(ANA, "End")]),
    ],
}


@pytest.fixture(scope="module")
def duellists(embedded):
    return [Player(embedded.url, name) for name in ("Wolfeschlegelsteinhau", "Phone-Ben")]


def misfits(page):
    """Targets that are too small for a finger, and tags that are cut off."""
    small = page.locator("#screen :is(button, summary, .told li, a.show):visible").evaluate_all(
        """all => all.filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44)
            .map(one => one.textContent)"""
    )
    return small + page.locator(".ground .marks i:visible").evaluate_all(
        """all => all.filter(tag => {
            const [own, art] = [tag, tag.closest(".art")].map(one => one.getBoundingClientRect());
            return own.top < art.top - 1 || own.right > art.right + 1;
        }).map(tag => tag.textContent)"""
    )


def test_every_kind_of_prompt_is_among_those_looked_at():
    seen = {kind for table in PROMPTS.values() for kind, _, _ in table}
    assert seen == set(" ".join(frames.PROMPTS.values()).split()) - {"step"}


@pytest.mark.parametrize("table", PROMPTS)
def test_every_prompt_opens_with_its_question_its_pieces_and_the_score_in_view(
    stage, new_page, duellists, table
):
    game, mode = ("clash", table) if table == "hero_battle" else (table, None)
    options = {"options": {"mulligan": "true"}} if game == "clash" else {}
    match, page = stage.table(game, duellists, None, mode=mode, **options), new_page(**STILL_PHONE)
    faults = {}
    for place, (kind, position, moves) in enumerate(PROMPTS[table]):
        if position:
            stage.arrange(match, position)
        for seat, *labels in moves:
            for number, player in enumerate(duellists):
                labels = [label.replace(f"@{number}", player.name) for label in labels]
            send(duellists[seat], match, *labels)
        assert next_to_move(duellists[:1], match)[1]["prompt"]["kind"] == kind
        settle(stage.show(page, duellists[ANA], match))
        previewed(page)
        needed = "#question, .plate, .boss, .hand .piece, .ready, .target, [data-action] .tile"
        faults[place, kind] = out_of_sight(page, f"{needed}, .buttons button") + misfits(page)
    assert {kind: found for kind, found in faults.items() if found} == {}


def test_a_source_two_spells_and_an_attack_take_seven_taps(duel, duellists):
    own = {"hand": ["Ember Vent", "Kiln Hound", "Cinder Urchin"], "sources": {"fire": 2}}
    page, match = duel("clamor", {"players": [own | {"battlefield": ARMY[:3]}, {}]})
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++)")
    press(page, "Play Ember Vent")
    for spell in ("Kiln Hound", "Cinder Urchin"):
        page.locator(f'.hand [data-name="{spell}"]').click()
        press(page, f"Cast {spell}")
    press(page, "Attack")
    expect(previewed(page)).to_contain_text("9 life")
    press(page, "Attack with all 3")
    assert duellists[ANA].look(match)["view"]["players"][BEN]["life"] == 21
    assert page.evaluate("taps") == 7


def test_an_attack_on_a_boss_is_previewed_and_a_card_says_why_it_cannot_be_played(duel):
    page, _ = duel("clamor", clamor(ORSA | {"hand": ["Deny"]}))
    piece(page, "Deny").click()
    expect(page.locator("#close-up .reason")).to_contain_text("Water")
    piece(page, "The Cinder Toll").click()
    expect(page.locator("#close-up dl")).to_contain_text("1 damage to each creature")
    piece(page, "Orsa, the Last Alarm").click()
    press(page, "Attack with it")
    piece(page, "The Cinder Toll").click()
    expect(previewed(page)).to_contain_text("hits back")
    expect(page.locator("#offers")).to_contain_text("Orsa, the Last Alarm dies")
    assert lit(page, "doomed") == ["Orsa, the Last Alarm"]
    press(page, "Attack with Orsa")
    expect(page.locator("#offers")).to_contain_text("for 7 mana, 5 clamor and a Scar")


def test_a_move_that_loses_asks_once(duel, duellists):
    page, match = duel("clamor", clamor(TAPPED_OUT | {"life": 5}, phase="strike"))
    asked(page, "The boss strikes")
    press(page, "No block")
    expect(page.locator("#caution")).to_contain_text("out of the match")
    page.get_by_role("link", name="Go back").click()
    assert duellists[ANA].look(match)["status"] == "active"
    press(page, "No block")
    expect(page.locator(".verdict")).to_contain_text("wins")


def test_a_neighbour_is_selected_and_never_offered_as_a_victim(duel):
    page, _ = duel("clash", clash())
    page.locator('.ground [data-name="Pikeman"]').click()
    assert "Shield Bearer" not in lit(page)
    piece(page, "Shield Bearer").click()
    assert lit(page, "acting") == ["Shield Bearer"]
    expect(page.locator("#ask .prompt > :not(details)").get_by_text("your own")).to_have_count(0)
    assert button(page, "Gang up on Holy Avenger").count() == 1
    assert button(page, "More…").count() == 0


def test_the_board_keeps_still_while_a_block_is_put_together(duel, duellists):
    page, match = duel("clamor", clamor(TAPPED_OUT, active="@1"))
    send(duellists[BEN], match, "Attack")
    send(duellists[BEN], match, *(f"Attack {duellists[ANA].name} with {n}" for n in ("Q", "Wa")))
    asked(page, "blockers")
    places = set()
    for name in ("Foundry Ogre", "Quarry Boar", "Levy"):
        previewed(page)
        assert out_of_sight(page, ".ready, .target") == []
        places.add(piece(page, "Walking Tor").bounding_box()["y"])
        piece(page, name).click()
    assert max(places) - min(places) < 1


def test_units_that_are_tapped_one_after_another_march_together(duel, duellists):
    units = ["Pikeman", "Shield Bearer", "Militia", "Militia"]
    page, match = duel("clash", clash(front() | {"rows": [{"units": units}, {}]}))
    press(page, "March…")
    home = page.locator(".near .unit")
    for place in (0, 1, 3):
        home.nth(place).click()
    assert lit(page, "place") == lit(page) == ["No man's land", "Your rear village"]
    piece(page, "No man's land").click(position=CORNER)
    home.nth(2).click()
    expect(button(page, "March 3")).to_be_disabled()
    piece(page, "No man's land").click(position=CORNER)
    press(page, "March 4")
    marched = duellists[ANA].look(match)["view"]["rows"][0]["units"]
    assert [unit["face"]["name"] for unit in marched if unit["owner"] == ANA] == units


def test_founding_says_how_the_ends_differ_and_an_untaxed_village_asks_once(duel):
    page, _ = duel("clash", clash())
    piece(page, "Hill Fort").click()
    rear, fore = page.locator(".offer").all_inner_texts()
    assert "Safest" in rear
    assert "attacked first" in fore
    press(page, "at the rear")
    press(page, "End turn")
    expect(page.locator("#caution")).to_contain_text("not taxed 1 village")


def test_a_long_recap_is_in_order_rests_on_a_death_and_unfolds(duel, duellists):
    sparks = ["Spit of Embers"] * 4
    theirs = {"hand": [*sparks, "Crack of Noon"], "sources": {"fire": 6}}
    page, match = duel("clamor", clamor(TAPPED_OUT, theirs, active="@1"))
    ana = duellists[ANA].name
    for label in ["Cast Spit", "Target the boss"] * 4 + ["Cast Crack", f"Target {ana}'s Foundry"]:
        send(duellists[BEN], match, label)
    page.reload()
    settle(page)
    expect(page.locator(".unfold")).to_be_visible()
    lines = page.locator(".told > ol > li")
    order = lines.evaluate_all("all => all.map(line => Number(line.dataset.seq))")
    assert order == sorted(order)
    expect(page.locator("#recap .is-major")).to_be_in_viewport(ratio=0.9)
    press(page, "Read it all")
    assert out_of_sight(page, ".told > ol > li") == []


def test_a_keyword_is_named_once_in_a_close_up_with_its_meaning_in_view(duel):
    page, _ = duel("clash", clash(theirs=front("Ditch Lurker")))
    piece(page, "Ditch Lurker").click()
    expect(page.locator("#close-up dt")).to_have_text(["Shroud", "Waylay", "circles"])
    expect(page.locator("#close-up .text")).not_to_contain_text("Shroud")
    expect(page.locator("#close-up dd").nth(1)).to_be_in_viewport(ratio=0.9)


def test_a_guard_is_previewed_beside_letting_the_attack_through(duel, duellists):
    page, match = duel("clash", clash(front("Pikeman", "Gate Warden"), active="@1"))
    attack = f"Holy Avenger (no man's land): attack {duellists[ANA].name}'s Pikeman"
    send(duellists[BEN], match, attack)
    asked(page, "guard")
    through, guarded = previewed(page).locator(".offer").all_inner_texts()
    assert "Pikeman dies" in through
    assert "3 damage (7 \N{MINUS SIGN} 4 armor)" in guarded


def test_a_tap_on_a_card_that_a_spell_asks_for_makes_no_move(duel, duellists):
    page, match = duel("clamor", trial("Return a creature you control to its owner's hand."))
    send(duellists[ANA], match, "Cast Trial")
    asked(page, "return a creature")
    piece(page, "Levy").click()
    settle(page)
    press(page, "Choose Levy")
    expect(page.locator("#recap")).to_contain_text("Levy vanishes")


def test_the_recap_is_told_stepped_through_and_explains_its_words(duel, duellists, barriers):
    theirs = {"hand": ["Crack of Noon", "Kiln Hound"], "sources": {"fire": 4}, "battlefield": []}
    position = {"active": "@1", "players": [{"battlefield": ["Foundry Ogre"]}, theirs]}
    page, match = duel("clamor", position, **PHONE)
    page.evaluate("""() => new MutationObserver(() => {
        for (const part of ["#recap [aria-current]", ".caption img", ".ghost", ".change"]) {
            if (document.querySelector(part)) (window.shown ??= new Set()).add(part);
        }
    }).observe(document.body, {attributes: true, childList: true, subtree: true})""")
    for label in ("Cast Kiln", "Cast Crack", f"Target {duellists[ANA].name}'s", "End turn"):
        send(duellists[BEN], match, label)
    asked(page, "main phase")
    until(page, "window.shown?.size == 4")
    expect(page.get_by_role("button", name="Whole board")).to_be_hidden()
    page.reload()
    death = page.locator("#recap li.is-major")
    expect(death).to_contain_text("Foundry Ogre dies")
    death.get_by_role("button", name="Crack of Noon").click()
    expect(page.locator("#word")).to_contain_text("4 damage")
    page.locator("#word").get_by_role("button", name="damage").click()
    expect(page.locator("#word h2")).to_have_text("damage")
    page.get_by_role("button", name="Close").click()
    death.get_by_role("link").click()
    expect(page.locator('.spotlit[data-name="Foundry Ogre"]')).to_be_visible()
    assert barriers(page) == []
    button(page, "Earlier").click()
    expect(page.locator('.spotlit[data-name="Kiln Hound"]')).to_be_visible()
    press(page, "Back to now")
    expect(button(page, "End turn")).to_be_visible()


@pytest.mark.parametrize(
    ("game", "position"), [("clamor", CROWDED_CLAMOR), ("clash", CROWDED_CLASH)]
)
def test_four_seats_open_on_the_action_and_have_an_overview(stage, new_page, game, position):
    players = [Player(stage.server.url) for _ in range(4)]
    page = stage.show(new_page(**STILL_PHONE), players[0], stage.table(game, players, position))
    settle(page)
    assert (
        out_of_sight(page, "#question, .plate, .boss, .near .side > .tile, [data-centre] .tile")
        == []
    )
    assert misfits(page) == []
    page.get_by_role("button", name="Whole board").click()
    assert page.locator(".ground").evaluate("it => it.scrollHeight <= it.clientHeight + 1")
    if game == "clamor":
        page.get_by_role("button", name="Whole board").click()
        press(page, "Attack")
        press(page, f"All at {players[2].name}")
        assert page.locator(".ground [data-picked]").count() == 5


def test_a_mid_game_turn_of_clash_takes_at_most_seven_taps_at_the_median(duel, duellists):
    """Five turns in a row, from two villages and two units each to a raid."""
    ana, ben = duellists
    camp = {"village": "Border Camp", "villagers": 1}
    own = {
        "hand": ["Pikeman", "Hill Fort", "Lancer"],
        "deck": ["Shield Bearer"] * 9,
        "rows": [camp | {"units": ["Pit Brawler", "Sellsword"]}, {"villagers": 1}],
    }
    theirs = {"rows": [{"villagers": 1}, {}], "no_mans_land": ["Holy Avenger"]}
    page, match = duel("clash", {"round": 5, "players": [own, theirs]})
    turns = [
        ["Tax all", "In .* play Pikeman", "March both .* to no man"],
        ["Tax all", ".*[Pp]lay Lancer", r"Sellsword .*attack .*Avenger$", "Pit Brawler"],
        ["Tax your", "Found Hill Fort at the rear", "March both from your front village to no"],
        ["Tax all", ".*[Pp]lay Shield Bearer", "March (both|all .) from no man's land to Phone"],
        ["Tax", "Pikeman .*attack .*villager.*alone", "Lancer .*burn"],
    ]
    taps = []
    for moves in turns:
        taps.append(0)
        for move in [*moves, "End your turn"]:
            prompt = ana.look(match)["prompt"]
            # A shortcut is listed after the option that it replaces.
            *_, pick = (o["id"] for o in prompt["options"] if re.match(move, o["label"]))
            expect(page.locator("#answer [name=prompt]")).to_have_value(prompt["id"])
            settle(page)
            taps[-1] += answer_by_taps(page, [pick])
            if (now := ben.look(match))["prompt"] and now["prompt"]["kind"] == "split":
                ben.send(now, now["prompt"]["default"]).raise_for_status()
        send(ben, match, "End your turn")
    assert median(taps) <= 7, taps


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_a_lesson_is_taken_by_taps_with_its_words_in_view(embedded, new_page, barriers, game):
    page = new_page(**STILL_PHONE)
    page.goto(f"{embedded.url}/learn/{game}/")
    settle(page)
    assert barriers(page) == []
    for step in lesson_of(game).steps[:-1]:
        previewed(page)
        assert out_of_sight(page, ".teaching, #question, .plate, .boss") == []
        # Nothing is lit as a target before the learner has begun the move.
        assert step.prompt.cancel or step.prompt.kind not in ("main", "turn") or not lit(page)
        answer_by_taps(page, step.picks)
    page.reload()
    expect(page.get_by_role("link", name="Play a bot, with hints")).to_be_in_viewport()
