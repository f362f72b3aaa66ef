"""The pages around the table, in a browser."""

import re
import secrets

import pytest
from playwright.sync_api import expect

from tests.harness.arranger import MatchArranger
from tests.harness.player import PASSWORD, Player

PHONE = {"width": 390, "height": 844}


@pytest.fixture
def player(embedded, page):
    player = Player(embedded.url)
    MatchArranger(embedded).sign_in(page, player)
    return player


def test_a_newcomer_is_playing_a_bot_after_three_clicks(embedded, new_page):
    page = new_page(viewport=PHONE)
    page.goto(embedded.url)
    page.get_by_role("link", name="Play Clamor now").click()
    expect(page.get_by_label("Username")).to_be_focused()
    name = f"newcomer-{secrets.token_hex(4)}"
    for answer in (name, f"{name}@example.org", PASSWORD, PASSWORD):
        page.keyboard.insert_text(answer)
        page.keyboard.press("Tab")
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="Bellbreakers").click()
    expect(page).to_have_url(re.compile(r"/matches/[0-9a-f-]{36}/"))
    expect(page.locator("main")).to_contain_text("Easy bot")


def test_a_deck_is_built_by_clicking(embedded, page, player):
    page.goto(f"{embedded.url}/decks/new/")
    page.get_by_label("Name").fill("Clicked together")
    page.get_by_role("button", name="Choose cards").click()
    page.wait_for_url("**/build/")
    page.get_by_label("Ascendant").select_option(label="Kestrel Vane, Firebrand")
    expect(page.get_by_role("button", name="Add Deny")).to_have_count(0)
    page.get_by_role("button", name="Add Ash Moth").click(click_count=5)
    expect(page.locator(".problems")).to_contain_text("4 copies of Ash Moth; this has 5")
    page.get_by_role("button", name="Take out Ash Moth").click()
    page.get_by_label("Search", exact=True).fill("ember vent")
    expect(page.locator(".pool > li")).to_have_count(1)
    page.get_by_role("button", name="Add Ember Vent").click()
    page.get_by_label("Copies of Ember Vent").fill("56")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("60 cards Legal")
    expect(page.get_by_role("img", name="4 at cost 1")).to_be_visible()
    [deck] = player.get("decks/", starter="false")["results"]
    assert (deck["cards"], deck["legal"]) == ({"ash-moth": 4, "ember-vent": 56}, True)


def test_a_dropped_connection_in_the_builder_is_told(embedded, page, player, console_errors):
    deck = player.post("decks/", game="clamor", name="Cut off", cards={"deny": 1})
    page.goto(f"{embedded.url}/decks/{deck['id']}/build/")
    page.context.set_offline(True)
    page.get_by_role("button", name="One more Deny").click()
    expect(page.get_by_role("alert")).to_contain_text("may not have been saved")
    page.close()
    console_errors.clear()


def test_a_pasted_list_makes_one_deck_though_it_is_sent_again(embedded, page, player):
    starter = player.starter_deck("clash", "hero_battle")
    text = player.http.get(f"decks/{starter}/export/").text
    page.goto(f"{embedded.url}/decks/import/")
    page.get_by_label("Hero Battle").check()
    page.get_by_label("Paste the list").fill(text)
    page.get_by_role("button", name="Import").click()
    expect(page.locator("#verdict")).to_contain_text("Legal")
    page.go_back()
    expect(page.get_by_label("Paste the list")).to_have_value(text)
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("nothing was made twice")).to_be_visible()
    assert len(player.get("decks/", starter="false")["results"]) == 1


def test_a_bot_account_is_challenged_and_ranked_on_a_phone(
    embedded, page, player, barriers, tmp_path
):
    bot = Player(embedded.url)
    bot.http.put("accounts/me/bot/").raise_for_status()
    page.set_viewport_size(PHONE)
    page.goto(f"{embedded.url}/matches/new/?rated")
    page.get_by_label("Seat 2").select_option(label=bot.name)
    expect(page.get_by_text("program accepts").first).to_be_visible()
    page.screenshot(path=tmp_path / "challenge.png")
    page.get_by_role("button", name="Set the table").click()
    expect(page).to_have_url(re.compile(r"/matches/[0-9a-f-]{36}/"))
    match = bot.join(bot.get("matches/", status="waiting")["results"][0])
    for each in (player, bot):
        each.send(seen := each.look(match), seen["prompt"]["default"]).raise_for_status()
    player.post(f"matches/{match['id']}/concede/")
    page.goto(f"{embedded.url}/leaderboard/")
    page.get_by_role("link", name="Bots", exact=True).click()
    challenge = page.get_by_role("link", name=f"Challenge {bot.name}")
    expect(challenge).to_be_visible()
    page.screenshot(path=tmp_path / "leaderboard.png")
    assert barriers(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    challenge.click()
    expect(page.get_by_label("Their name").first).to_have_value(bot.name)


def test_every_page_is_accessible_and_fits_a_phone(embedded, page, player, barriers):
    found = {}

    def visit(*paths):
        for path in paths:
            assert page.goto(embedded.url + path).ok
            too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
            if faults := barriers(page) + ["too wide"] * too_wide:
                found[path] = faults

    page.set_viewport_size(PHONE)
    visit("/")
    rival = Player(embedded.url)
    rated = player.join(rival.host("clamor", {"user": player.name}, rated=True, public=True))
    for each in (player, rival):
        each.send(seen := each.look(rated), seen["prompt"]["default"]).raise_for_status()
    rival.post(f"matches/{rated['id']}/concede/")
    rival.host("clash", {"user": player.name}, {"open": True}, public=True)
    deck = player.post(f"decks/{player.starter_deck('clamor')}/copy/")["id"]
    token = player.post(f"decks/{deck}/share/")["token"]
    app = player.post("apps/", name="Courier", redirect_uris=["https://example.org/"])["client_id"]
    webhook = player.post("webhooks/", url=f"https://{'a' * 60}.example/")["id"]
    player.http.patch(f"webhooks/{webhook}/", json={"active": False}).raise_for_status()
    visit("/play/clamor/", "/matches/", "/matches/new/", "/lobby/", "/leaderboard/")
    visit("/matches/find/", "/accounts/moderation/")
    visit(f"/players/{rival.name}/", "/rules/clash/", "/cards/?q=deny", "/cards/clamor/deny/")
    visit("/decks/", "/decks/new/", "/decks/import/", "/treasures/", f"/shared-decks/{token}/")
    visit(f"/decks/{deck}/build/", f"/decks/{deck}/build/?cost=1#cards", f"/decks/{deck}/details/")
    settings = "notifications availability orders blocks email password/change tokens apps data"
    visit(*(f"/accounts/{name}/" for name in settings.split()), f"/accounts/apps/{app}/")
    visit("/accounts/webhooks/", f"/accounts/webhooks/{webhook}/", "/accounts/logout/")
    assert found == {}


def test_a_phone_shows_the_champion_and_warns_of_a_fifth_copy(embedded, page, player, tmp_path):
    page.set_viewport_size(PHONE)
    deck = player.post("decks/", game="clamor", name="On a phone")
    page.goto(f"{embedded.url}/decks/{deck['id']}/build/")
    page.get_by_label("Ascendant").select_option(label="Kestrel Vane, Firebrand")
    expect(page.locator("#deck").get_by_role("img", name="Kestrel Vane")).to_be_in_viewport()
    page.screenshot(path=tmp_path / "champion.png")
    page.get_by_role("link", name="Add cards").click()
    expect(page.get_by_role("button", name="Add Deny")).to_have_count(0)
    page.get_by_role("button", name="Add Ash Moth").click(click_count=5)
    expect(page.locator("#deck-warning")).to_contain_text("4 copies of Ash Moth; this has 5")
    expect(page.locator("#deck-warning")).to_be_in_viewport()
    page.screenshot(path=tmp_path / "warning.png")


def test_a_search_and_a_change_past_the_share_are_sent_again(
    embedded, page, player, console_errors
):
    def refuse(route):
        route.fulfill(status=429, headers={"Retry-After": "1"})

    deck = player.post("decks/", game="clamor", name="Patient")
    page.goto(f"{embedded.url}/decks/{deck['id']}/build/")
    page.route("**/build/?*", refuse, times=1)
    expect(page.get_by_role("button", name="Add Deny")).to_have_count(1)
    page.get_by_role("searchbox").fill("Ash Moth")
    expect(page.get_by_role("button", name="Add Deny")).to_have_count(0)
    page.route("**/build/", refuse, times=1)
    with page.expect_response(lambda reply: reply.ok and reply.request.method == "POST"):
        page.get_by_role("button", name="Add Ash Moth").click()
    assert player.get(f"decks/{deck['id']}/")["cards"] == {"ash-moth": 1}
    assert ["429" in error for error in console_errors] == [True, True]
    console_errors.clear()


def test_a_change_of_game_keeps_what_was_typed(embedded, page, player):
    page.goto(f"{embedded.url}/matches/new/?open&rated")
    page.get_by_label("Title").fill("Tuesdays & more")
    page.get_by_label("Public").uncheck()
    page.get_by_label("Your own").check()
    page.get_by_label("Time to respond").fill("2")
    page.get_by_role("link", name="Hero Battle").click()
    expect(page.get_by_role("link", name="Hero Battle")).to_have_attribute("aria-current", "page")
    expect(page.get_by_label("Title")).to_have_value("Tuesdays & more")
    expect(page.get_by_label("Time to respond")).to_have_value("2")
    expect(page.get_by_label("Rated")).to_be_checked()
    expect(page.get_by_label("Public")).not_to_be_checked()


def test_blocking_asks_first_and_a_download_clears_an_old_error(embedded, page, player):
    page.goto(f"{embedded.url}/players/{Player(embedded.url).name}/")
    page.get_by_role("button", name="Block…").click()
    assert player.get("blocks/")["results"] == []
    page.get_by_role("button", name="Yes, block").click()
    expect(page.get_by_text("is blocked")).to_be_visible()
    page.goto(f"{embedded.url}/accounts/data/")
    page.locator("#export-password").fill("a wrong one")
    page.get_by_role("button", name="Download").click()
    expect(page.get_by_role("alert")).to_be_visible()
    page.locator("#export-password").fill(PASSWORD)
    with page.expect_download():
        page.get_by_role("button", name="Download").click()
    expect(page.get_by_text("not your password")).to_have_count(0)


def test_a_worker_pairs_two_who_ask_for_a_game(server, page, tmp_path):
    ana, ben = Player(server.url), Player(server.url)
    page.set_viewport_size(PHONE)
    MatchArranger(server).sign_in(page, ana)
    page.goto(f"{server.url}/matches/find/")
    page.get_by_role("button", name="Find me a game").click()
    expect(page.get_by_text("looking for a player")).to_be_visible()
    page.screenshot(path=tmp_path / "waiting.png", full_page=True)
    ben.post("match-requests/", game="clamor", deck=ben.starter_deck("clamor"))
    page.locator("#asked").get_by_role("link", name="Play").click()
    expect(page.locator("main")).to_contain_text(ben.name)
