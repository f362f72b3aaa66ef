"""An organiser's job, on a phone."""

import csv

from playwright.sync_api import expect

from tests.harness.arranger import MatchArranger
from tests.harness.player import Player
from tests.harness.processes import eventually

PHONE = {"width": 390, "height": 844}


def test_a_league_is_set_up_ruled_on_and_won(embedded, new_page, barriers, tmp_path):
    organiser, *players = (Player(embedded.url) for _ in range(5))
    first, second, third, cheat = players
    page, phone = new_page(viewport=PHONE), new_page(viewport=PHONE)
    for own, player in ((page, organiser), (phone, first)):
        MatchArranger(embedded).sign_in(own, player)

    def check(name, shown=page):
        shown.wait_for_load_state()
        shown.screenshot(path=tmp_path / f"{name}.png", full_page=True)
        assert not shown.evaluate("document.documentElement.scrollWidth > innerWidth"), name
        assert barriers(shown) == [], name

    def click(role, name):
        page.get_by_role(role, name=name, exact=True).first.click()

    page.goto(embedded.url)
    click("button", "Menu")
    click("link", "Tournaments")
    click("link", "Organise one")
    page.get_by_label("Name", exact=True).fill("Winter League")
    expect(page.get_by_label("Each pairing is")).to_be_hidden()
    page.get_by_label("Entry", exact=True).select_option("approval")
    page.get_by_label("Days for a round").fill("21")
    page.get_by_label("Start on").fill("2001-01-01T12:00")
    click("button", "Open entries")
    expect(page.get_by_role("alert")).to_contain_text("That date has passed")
    check("new")
    page.get_by_label("Start on").fill("")
    click("button", "Open entries")
    link = page.get_by_label("The link for players").input_value()
    path = link[link.index("tournaments/") :]

    phone.goto(f"{embedded.url}/{path}")
    expect(phone.get_by_text("A round lasts 21 days at most")).to_be_visible()
    check("terms", phone)
    phone.get_by_role("button", name="Ask to enter").click()
    expect(phone.get_by_text("waits for the organiser's approval")).to_be_visible()
    for player in players[1:]:
        player.post(f"{path}join/", deck=player.starter_deck("clamor"))
    page.goto(embedded.url)
    expect(page.get_by_text("4 players ask to enter")).to_be_visible()
    click("link", "Winter League")
    click("link", "Edit the terms")
    page.get_by_label("Most players").fill("4")
    check("edit")
    click("button", "Save")
    click("button", f"Decline {cheat.name}")
    expect(page.get_by_role("heading", name="Declined")).to_be_visible()
    check("organise")
    for count, player in enumerate(players, 1):
        click("button", f"Admit {player.name}")
        expect(page.get_by_text(f"{count} of at most")).to_be_visible()
    click("button", "Start now")
    expect(page.get_by_text("The tournament has started")).to_be_visible()

    click("link", "Organise")
    page.get_by_text("Extend the round").click()
    page.get_by_label("Days to add").fill("7")
    page.get_by_label("Why it is extended").fill("The holidays")
    click("button", "Extend")
    expect(page.get_by_text("The deadline is extended")).to_be_visible()
    page.get_by_text("Remove a player").click()
    page.get_by_label("Player", exact=True).select_option(cheat.name)
    page.get_by_label("Why they are removed").fill("Two accounts")
    with page.expect_navigation():
        click("button", "Remove")

    def table_of(*two):
        names, pairings = {one.name for one in two}, organiser.get(path)["pairings"]
        return next(p for p in pairings if {one["user"] for one in p["players"]} == names)

    for loser in (second, third):
        loser.post(f"matches/{table_of(first, loser)['matches'][0]}/concede/")
    click("link", "the rounds")
    check("rounds")
    last = table_of(second, third)
    page.get_by_role("link", name=f"round {last['round']}, table {last['table']}").click()
    page.get_by_text("Award it").click()
    page.get_by_label("Winner").select_option(second.name)
    page.get_by_label("Why it is awarded").fill("Played at the club")
    check("ruling")
    click("button", "Award")

    def is_won():
        phone.goto(f"{embedded.url}/{path}?tab=news")
        return phone.get_by_text(f"Won by {first.name}").count()

    eventually(is_won, "the last result")
    expect(phone.locator("q")).to_have_text(["Played at the club", "Two accounts", "The holidays"])
    check("news", phone)
    phone.goto(f"{embedded.url}/matches/{last['matches'][0]}/")
    expect(phone.locator("#question")).to_have_text(
        f"{second.name} wins by the organiser's ruling."
    )
    check("awarded", phone)
    phone.get_by_role("link", name="Standings").click()
    phone.get_by_role("link", name=second.name, exact=True).click()
    expect(phone.get_by_text("Awarded")).to_be_visible()
    check("profile", phone)
    click("link", "Cross-table")
    check("cross-table")
    click("link", "Standings")
    check("standings")
    with page.expect_download() as download:
        click("link", "Download as CSV")
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [row["player"] for row in rows] == [player.name for player in players]
    click("link", first.name)
    expect(page.get_by_role("link", name="Winter League", exact=True)).to_be_visible()

    cup = organiser.post("tournaments/", name="Cup", game="clamor", format="knockout", best_of=3)
    for player in players[:3]:
        player.post(f"tournaments/{cup['id']}/join/", deck=player.starter_deck("clamor"))
    organiser.post(f"tournaments/{cup['id']}/start/")
    page.goto(f"{embedded.url}/tournaments/{cup['id']}/")
    expect(page.get_by_role("heading", name="Final", exact=True)).to_be_in_viewport(ratio=1)
    check("bracket")
    page.goto(f"{embedded.url}/tournaments/?mine")
    check("list")
