"""The table page in a real browser."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.harness.boards import CROWDED_CLAMOR, CROWDED_CLASH
from tests.harness.player import PASSWORD, Player
from tests.live.tapping import (
    PHONE,
    WIDE,
    asked,
    button,
    is_over,
    lit,
    piece,
    press,
    send,
    settle,
    tap_one_answer,
)

HOSTILE = '<img src=x onerror="alert(1)"></title><b id="pwned">'
TWO_SPARKS = {"hand": ["Spit of Embers"] * 2, "sources": {"fire": 4}}
RAID = {"players": [{"battlefield": ["Foundry Ogre", "Levy"]}, {}]}


@pytest.fixture(scope="module")
def four(embedded):
    return [Player(embedded.url) for _ in range(4)]


@pytest.fixture
def ana(four):
    return four[0]


@pytest.fixture
def ben(four):
    return four[1]


@pytest.fixture
def sit(stage, new_page):
    """Opens a player's page of a match, on a phone unless told otherwise."""

    def open_table(player, match, **options):
        return stage.show(new_page(**options or PHONE), player, match)

    return open_table


def life(player, match, seat):
    return player.look(match)["view"]["players"][seat]["life"]


def count(player, match, event_type):
    return sum(event["type"] == event_type for event in player.events(match))


def test_clamor_is_played_to_its_end_from_a_link_with_a_sign_in(stage, new_page, ana, barriers):
    match, page, random = ana.host("clamor", {"bot": "easy"}), new_page(**PHONE), Random(1)
    page.goto(f"{stage.server.url}/matches/{match['id']}/")
    page.get_by_label("Username").fill(ana.name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign In").click()
    expect(page.locator("#recap")).to_contain_text("begins")
    settle(page)
    assert barriers(page) == []
    while ana.look(match)["round"] < 2:
        tap_one_answer(page, random)
    stage.arrange(match, {"players": [TWO_SPARKS, {"life": 2, "battlefield": ["Levy"]}]})
    page.reload()
    piece(page, "Spit of Embers").click()
    press(page, "Cast Spit of Embers")
    assert lit(page) == sorted([ana.name, "Easy bot", "Levy"])
    piece(page, "Easy bot").click()
    press(page, "Target Easy bot")
    expect(page.locator("#question")).to_have_text("You win!")
    assert barriers(page) == []
    press(page, "Rematch")
    asked(page, "Keep this hand?")
    assert ana.look(match)["rematch"] in page.url


def test_clash_is_played_to_its_end_and_stepped_through(stage, sit, ana, barriers):
    match, random = ana.host("clash", {"bot": "easy"}, mode="annihilation"), Random(1)
    page = sit(ana, match, **WIDE)
    while ana.look(match)["round"] < 2:
        tap_one_answer(page, random)
    stage.arrange(match, {"players": [{}, {"rows": [{"raiders": ["Militia"]}]}]})
    page.reload()
    piece(page, "Militia").click()
    assert lit(page) == ["No man's land", "Village"]
    page.locator(".far .building").click()
    press(page, "Burn")
    assert is_over(page)
    page.get_by_role("link", name="Replay").click()
    expect(page.locator("#recap")).to_contain_text("begins")
    settle(page)
    expect(page.locator("#hand-0-1, #hand-1-1")).to_have_count(2)
    page.get_by_label("Last step").click()
    expect(page.locator("#recap")).to_contain_text("You win.")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#recap")).not_to_contain_text("You win.")
    assert barriers(page) == []


def test_attackers_and_blockers_are_tapped_and_each_side_sees_the_other_live(stage, sit, ana, ben):
    boss = {"card": "The Cinder Toll", "health": 20}
    sides = [{"battlefield": ["Foundry Ogre", "Levy", "Kiln Hound"]}]
    position = {"players": [*sides, {"battlefield": ["Walking Tor", "Weir Sentry"]}], "boss": boss}
    match = stage.table("clamor", [ana, ben], position)
    hers, his = sit(ana, match), sit(ben, match)
    press(hers, "Attack")
    for attacker, target in (("Foundry Ogre", ben.name), ("Levy", ben.name)):
        piece(hers, attacker).click()
        assert lit(hers) == sorted([ben.name, "The Cinder Toll"])
        piece(hers, target).click()
    piece(hers, "Kiln Hound").click()
    piece(hers, "The Cinder Toll").click()
    press(hers, "Attack with 3")
    asked(his, "Choose your blockers")
    piece(his, "Walking Tor").click()
    assert lit(his) == ["Foundry Ogre", "Levy"]
    piece(his, "Foundry Ogre").click()
    press(his, "Block with Walking Tor")
    expect(hers.locator("#seat-1 .life b")).to_have_text("29")
    expect(hers.locator(".boss")).to_contain_text("17/20")
    expect(hers.locator("#recap")).to_contain_text("Walking Tor")


def test_damage_is_divided_by_taps_and_a_cast_can_be_cancelled(stage, sit, ana, ben):
    caster = {"hand": ["Wildfire Rite"], "sources": {"fire": 6}}
    match = stage.table("clamor", [ana, ben], {"players": [caster, {"battlefield": ["Levy"] * 2}]})
    page = sit(ana, match)
    for is_cancelled in (True, False):
        piece(page, "Wildfire Rite").click()
        press(page, "Cast Wildfire Rite")
        if is_cancelled:
            press(page, "Cancel")
    piece(page, "Levy", 1).click()
    survivor = piece(page, "Levy").get_attribute("id")
    expect(button(page, "Confirm (1 of 7)")).to_be_disabled()
    piece(page, ben.name).click(click_count=6)
    expect(piece(page, ben.name)).to_have_attribute("data-picked", "6")
    press(page, "Confirm (7 of 7)")
    them = ana.look(match)["view"]["players"][1]
    assert (them["life"], [f"card-{c['id']}" for c in them["battlefield"]]) == (24, [survivor])


def test_alike_villagers_are_one_piece_and_a_move_undone(stage, sit, ana, ben):
    town = {"rows": [{"buildings": ["Barracks"], "villagers": 2}]}
    page = sit(ana, stage.table("clash", [ana, ben], {"players": [town, {}]}))
    piece(page, "Generic villager").click()
    assert lit(page) == ["Barracks"]
    press(page, "Move into Barracks")
    expect(piece(page, "Fighter villager")).to_be_visible()
    press(page, "Undo")
    expect(page.locator(".villager b")).to_have_text(["2"])


def test_a_live_update_keeps_picks_and_half_typed_chat(stage, sit, four):
    ana, ben, cy = four[:3]
    match = stage.table("clamor", [ana, ben, cy], {"players": [RAID["players"][0], {}, {}]})
    page = sit(ana, match, **WIDE)
    press(page, "Attack")
    piece(page, "Levy").click()
    piece(page, ben.name).click()
    page.locator("#chat-panel summary").click()
    page.get_by_label("Message").press_sequentially("Good lu")
    ben.post(f"matches/{match['id']}/chat/", text="Hurry up")
    expect(page.locator("#chat")).to_contain_text("Hurry up")
    expect(button(page, "Attack with Levy")).to_be_visible()
    # A concession calls off every unfinished move.
    cy.post(f"matches/{match['id']}/concede/")
    expect(page.locator(".plate.out")).to_be_visible()
    page.keyboard.type("ck\n")
    expect(page.locator("#chat")).to_contain_text("Good luck")
    expect(page.get_by_label("Message")).to_have_value("")
    press(page, "Attack")
    press(page, "Attack with Levy")
    assert life(ana, match, 1) == 29


def test_a_double_tap_makes_one_move_although_another_button_takes_its_place(stage, sit, ana, ben):
    match = stage.table("clamor", [ana, ben], RAID)
    page = sit(ana, match, **WIDE)
    settle(page)
    # The second tap comes the moment that the next question is there, however slow the machine.
    page.evaluate("""() => new MutationObserver((_, watch) => {
        const next = document.querySelector("#offers button");
        if (next) watch.disconnect(), next.click();
    }).observe(document.querySelector("#action-bar"), {childList: true, subtree: true})""")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)
    button(page, "Attack").dblclick()
    expect(page.locator("#question")).to_have_text("Choose your attackers.")
    page.clock.resume()
    settle(page)
    assert ana.look(match)["prompt"]["kind"] == "attack"


def test_a_tap_that_began_on_one_question_does_not_answer_the_next(stage, sit, ana, ben):
    match = stage.table("clamor", [ana, ben], RAID)
    page = sit(ana, match, **WIDE)
    button(page, "Attack").hover()
    page.mouse.down()
    send(ana, match, "Attack")
    asked(page, "Choose your attackers.")
    page.mouse.up()
    expect(page.locator("#flash")).to_contain_text("The table has changed")
    settle(page)
    assert ana.look(match)["prompt"]["kind"] == "attack"


def test_a_stale_tab_plays_nothing_and_says_so(stage, new_page, ana, ben):
    match, page = stage.table("clamor", [ana, ben], RAID), new_page(**PHONE)
    page.route("**/stream/*", lambda route: None)
    stage.show(page, ana, match)
    send(ana, match, "Attack")
    press(page, "End turn")
    expect(page.locator("#flash")).to_contain_text("that was not played")
    asked(page, "Choose your attackers.")


def test_the_back_button_shows_the_table_as_it_is_now(stage, sit, ana, ben):
    match = stage.table("clamor", [ana, ben], RAID)
    page = sit(ana, match)
    page.get_by_role("link", name="Whole log").click()
    page.wait_for_url("**/log/")
    send(ana, match, "Attack")
    page.go_back()
    asked(page, "Choose your attackers.")


@pytest.mark.parametrize("arrives", [False, True])
def test_a_dropped_connection_is_explained_and_no_move_is_made_twice(
    stage, sit, ana, ben, console_errors, arrives
):
    match = stage.table("clamor", [ana, ben], RAID)
    page = sit(ana, match)
    press(page, "Attack")
    piece(page, "Foundry Ogre").click()
    piece(page, "Levy").click()

    def drop(route):
        if arrives and route.request.method == "POST":
            route.fetch()
        route.abort()

    page.route("**/matches/**", drop)
    press(page, "Attack with 2")
    expect(page.locator("#flash")).to_contain_text("The connection is lost")
    page.unroute("**/matches/**")
    expect(page.locator("#flash")).to_contain_text("Connected again")
    if not arrives:
        expect(page.locator("#flash")).to_contain_text("did not arrive")
        press(page, "Attack with 2")
    assert (count(ana, match, "attackers_declared"), life(ana, match, 1)) == (1, 24)
    expected = ("net::ERR_FAILED", "htmx:sendError", "htmx:afterRequest")
    console_errors[:] = [e for e in console_errors if not any(part in e for part in expected)]


def test_a_move_past_the_players_share_is_sent_again(stage, sit, ana, ben, console_errors):
    match = stage.table("clamor", [ana, ben], RAID)
    page = sit(ana, match)
    page.route(
        "**/move/", lambda route: route.fulfill(status=429, headers={"Retry-After": "1"}), times=1
    )
    press(page, "Attack")
    asked(page, "Choose your attackers.")
    expect(page.locator("#flash")).not_to_contain_text("too much")
    assert any("429" in error for error in console_errors)
    console_errors[:] = [error for error in console_errors if "429" not in error]


@pytest.mark.parametrize("scripted", [True, False])
def test_the_plain_list_works_by_keyboard_with_and_without_script(stage, sit, ana, ben, scripted):
    match = stage.table("clamor", [ana, ben], RAID)
    page = sit(ana, match, java_script_enabled=scripted)
    page.locator("#all-options summary").press("Enter")
    page.locator("#answer").get_by_role("button", name="Attack").press("Enter")
    expect(page.locator("#question")).to_have_text("Choose your attackers.")
    if scripted:
        settle(page)
        expect(page.locator("#question")).to_be_focused()
    else:
        page.locator("#all-options summary").press("Enter")
    page.get_by_label(f"Attack {ben.name} with Foundry Ogre").press("Space")
    page.get_by_role("button", name="Send these picks").press("Enter")
    expect(page.locator("#seat-1 .life b")).to_have_text("25")


def test_a_friend_joins_by_link_and_hostile_words_stay_text(stage, sit, new_page, ana, ben):
    match = ana.host("clamor", {"link": True}, title=HOSTILE)
    hers, his = sit(ana, match), new_page(**PHONE)
    stage.sign_in(his, ben)
    his.goto(hers.get_by_label("Send this link").input_value())
    button(his, "Sit down").click()
    asked(his, "Keep this hand?")
    asked(hers, "Keep this hand?")
    his.locator("#chat-panel summary").click()
    his.get_by_label("Message").fill(HOSTILE)
    his.keyboard.press("Enter")
    expect(hers.locator("#recap")).to_contain_text(HOSTILE)
    expect(hers.locator("h1")).to_have_text(HOSTILE)
    expect(hers).to_have_title(f"Your move · {HOSTILE} · Bellpost")
    assert hers.locator("#pwned").count() == his.locator("#pwned").count() == 0
    his.locator("#about-panel > summary").click()
    his.get_by_text("Concede…").click()
    his.get_by_role("button", name="Yes, concede").click()
    expect(hers.locator("#question")).to_have_text("You win!")


@pytest.mark.parametrize(
    ("game", "position", "card", "explained"),
    [
        ("clamor", CROWDED_CLAMOR, "Flarewing Drake", "Only creatures with Flying"),
        ("clash", CROWDED_CLASH, "Highwayman", "It can march on past"),
    ],
    ids=["clamor", "clash"],
)
def test_a_crowded_board_fits_a_phone_explains_keywords_and_has_no_barriers(
    stage, sit, four, barriers, game, position, card, explained
):
    page = sit(four[0], stage.table(game, four, position))
    piece(page, card).click()
    expect(page.locator("#close-up")).to_contain_text(explained)
    settle(page)
    page.evaluate("document.querySelectorAll('details').forEach(part => part.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert barriers(page) == []
    page.get_by_role("link", name="Change my orders").press("Enter")
    page.wait_for_url("**/orders/")
    assert barriers(page) == []
