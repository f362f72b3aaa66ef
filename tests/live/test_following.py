"""On a phone, what a player needs to follow a turn is on the screen without asking."""

import re

import pytest
from playwright.sync_api import expect

from tests.harness.player import Player
from tests.live.positions import BOSS, clamor, clash, front
from tests.live.tapping import (
    PHONE,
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

HAND = ["Pikeman", "Outrider", "Lancer", "Firebrand", "Crossbowman", "Maul Sergeant", "Militia"]
THREE_VILLAGES = {"rows": [{"units": ["Militia"]}] * 3}


@pytest.fixture(scope="module")
def duellists(embedded):
    return [Player(embedded.url, name) for name in ("Newcomer", "Rival")]


def test_a_charge_has_a_button_and_a_target_and_a_march_says_what_it_gives_up(duel):
    own = front() | {"rows": [{"units": ["Outrider", "Pikeman"]}]}
    page, _ = duel("clash", clash(own, front("Knife Thrower", "Militia")))
    piece(page, "Outrider").click()
    expect(button(page, "Charge into no man's land")).to_be_visible()
    expect(page.locator("#shortcuts button")).to_contain_text(["with no attack"] * 2)
    assert lit(page, "place") == ["No man's land"]
    assert lit(page, "target:not(.place)") == ["Knife Thrower", "Militia"]
    piece(page, "Knife Thrower").click()
    press(page, "Charge into")
    expect(previewed(page)).to_contain_text("Knife Thrower dies")
    expect(page.locator(".offer")).to_have_count(1)


def test_deaths_are_kept_before_marches_and_the_telling_covers_no_row(duel, duellists):
    own = front("Militia", "Poacher") | {"hand": HAND}
    theirs = front("Holy Avenger", "Blood Reaver") | THREE_VILLAGES
    page, match = duel("clash", clash(own, theirs, active="@1"), **PHONE)
    _, ben = duellists
    page.evaluate("""() => new MutationObserver(() => {
        const [caption, ground] = [".caption", ".ground"].map(one => document.querySelector(one));
        const foot = ground.offsetTop + ground.offsetHeight;
        if (caption) (window.covers ??= []).push(caption.offsetTop < foot);
    }).observe(document.body, {childList: true, subtree: true})""")
    for move in (
        "Tax all",
        "Holy.*Militia, alone",
        "Militia.*move to no",
        "Blood.*Poacher$",
        "End",
    ):
        now = ben.look(match)
        pick = next(o["id"] for o in now["prompt"]["options"] if re.match(move, o["label"]))
        ben.send(now, [pick]).raise_for_status()
    asked(page, "your turn")
    until(page, "window.covers")
    assert set(page.evaluate("covers")) == {False}
    deaths = page.locator("#recap .is-major")
    expect(deaths).to_have_count(2)
    for death in deaths.all():
        expect(death).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".unfold")).to_contain_text("more)")


def test_a_card_in_hand_keeps_its_numbers_and_shows_the_village_that_pays(duel):
    theirs = THREE_VILLAGES | front({"card": "Knife Thrower", "taxed": True})
    page, _ = duel("clash", clash({"hand": HAND, "rows": [{"villagers": 2}]}, theirs))
    expect(piece(page, "Knife Thrower").get_by_text("taxed")).to_be_visible()
    expect(piece(page, "Knife Thrower").get_by_text("Range 1")).to_be_visible()
    expect(page.locator(".hand .triple:visible")).to_have_count(len(HAND))
    page.locator('.hand [data-name="Militia"]').click()
    settle(page)
    previewed(page)
    assert out_of_sight(page, ".near .villager, .near .building") == []


def test_a_win_that_a_block_would_stop_says_so_first_and_a_boss_shows_its_rule(duel):
    page, _ = duel("clamor", clamor(theirs={"life": 3}, boss=BOSS | {"card": "The Pale Ferryman"}))
    expect(page.locator(".boss .rule")).to_contain_text("Increase all damage to this boss by 1")
    press(page, "Attack")
    press(page, "All at Rival")
    outcome = previewed(page).locator(".outcome").inner_text()
    assert outcome.startswith("Only if nobody blocks: ")
    assert "You win" in outcome
    assert lit(page, "doomed") == []


def test_a_recap_that_does_not_fit_says_so_on_a_roomy_board(duel, duellists):
    own = {"battlefield": ["Foundry Ogre", "Kiln Hound", "Levy", "Levy"], "graveyard": ["Deny"]}
    theirs = {"hand": ["Spit of Embers"] * 5, "sources": {"fire": 6}, "battlefield": ["Levy"]}
    page, match = duel("clamor", {"active": "@1", "boss": BOSS, "players": [own, theirs]})
    for label in ["Cast Spit", "Target the boss"] * 5:
        send(duellists[1], match, label)
    page.reload()
    settle(page)
    expect(page.locator(".unfold")).to_contain_text("more)")
    assert out_of_sight(page, ".told > ol > li:not(.left-out) .text") == []
    press(page, "Read it all")
    expect(page.locator(".told > ol > li:visible")).to_have_count(5)


def test_a_players_own_targets_are_called_theirs_on_the_page_alone(duel, duellists, tmp_path):
    page, match = duel(
        "clamor", clamor({"battlefield": ["Foundry Ogre"]}, {"battlefield": ["Levy"]}, boss=None)
    )
    send(duellists[0], match, "Cast Crack")
    asked(page, "Crack of Noon")
    said = ["Target your Foundry Ogre", "Target Rival's Levy", "Target yourself", "Target Rival"]
    for buttons in (page.locator("#offers button"), page.locator("#answer button")):
        assert sorted(buttons.all_text_contents()) == sorted(said)
    previewed(page)
    page.screenshot(path=tmp_path / "targets.png")
    labels = {option["label"] for option in duellists[0].look(match)["prompt"]["options"]}
    assert {"Target Newcomer's Foundry Ogre", "Target Newcomer"} <= labels


def test_a_card_that_only_a_sacrifice_pays_for_says_so_and_does_not_glow(duel, tmp_path):
    own = {"hand": ["Militia", "Hill Fort"], "rows": [{"units": ["Supply Wagon"]}]}
    page, _ = duel("clash", clash(own | front()))
    rings = {
        name: piece(page, name).evaluate("it => getComputedStyle(it).getPropertyValue('--ring')")
        for name in ("Militia", "Hill Fort", "Supply Wagon")
    }
    assert rings["Militia"] != rings["Hill Fort"] == rings["Supply Wagon"]
    expect(page.locator(".piece[data-costly=sacrifice]")).to_have_attribute("data-name", "Militia")
    page.screenshot(path=tmp_path / "sacrifice.png")
    piece(page, "Militia").click()
    previewed(page)
    page.screenshot(path=tmp_path / "sacrifice-offer.png")
    press(page, "Sacrifice cards to play Militia")
    expect(button(page, "Sacrifice Supply Wagon")).to_be_visible()


def test_each_block_of_a_large_combat_is_a_line_that_shows_its_creatures(duel, duellists, tmp_path):
    own = {"hand": [], "battlefield": ["Foundry Ogre", "Kiln Hound", "Levy"]}
    page, match = duel("clamor", clamor(own, boss=None))
    ana, ben = duellists
    send(ana, match, "Attack")
    send(ana, match, *(f"Attack Rival with {name}" for name in own["battlefield"]))
    send(ben, match, "Block Foundry Ogre with Walking", "Block Kiln Hound with Weir")
    page.reload()
    settle(page)
    page.screenshot(path=tmp_path / "combat.png")
    line = page.locator("#recap li").filter(has_text="blocks Foundry Ogre with Walking Tor")
    expect(line).not_to_contain_text("Kiln Hound")
    line.get_by_role("link").click()
    expect(page.locator('.spotlit[data-name="Walking Tor"]')).to_be_visible()
    assert "Weir Sentry" not in lit(page, "spotlit")


def test_a_long_fight_is_two_lines_that_are_both_in_view(duel, duellists, tmp_path):
    lurker = {"card": "Ditch Lurker", "face_down": True}
    page, match = duel("clash", clash(front(lurker), front("Militia"), active="@1"))
    send(duellists[1], match, "Militia (no man's land): attack")
    page.reload()
    settle(page)
    expect(page.locator("#recap .is-major")).to_contain_text(["Militia attacks", "In return, "])
    assert out_of_sight(page, "#recap .is-major .text") == []
    page.screenshot(path=tmp_path / "fight.png")
