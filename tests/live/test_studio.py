"""The card studio as a designer uses it: a browser, a server and its workers."""

import io
import re
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.harness.player import PASSWORD, Player
from tests.harness.processes import eventually

ALWAYS_ASK = {"orders": [{"type": "always_ask"}]}
PRUNE_AT_ONCE = """
from decks.studio import pruning
pruning.KEPT_FOR *= 0
pruning.prune()
"""
EVERY_ROLE = """
from accounts.models import User
from django.contrib.auth.models import Group
User.objects.filter(username={0!r}).update(is_staff=True)
User.objects.get(username={0!r}).groups.set(Group.objects.all())
"""


@pytest.fixture
def designer(server):
    """Staff with every role. The server is shared, so its cards are put back afterwards."""
    player = Player(server.url)
    assert server.manage("shell", "-c", EVERY_ROLE.format(player.name)).returncode == 0
    release = player.get("studio/clamor/draft/")["release"]
    yield player
    player.http.post("studio/clamor/rollback/", json={"release": release})


def publish(designer):
    path = f"studio/clamor/trials/{designer.post('studio/clamor/publish/')['id']}/"
    eventually(lambda: designer.get(path)["status"] != "running", "the smoke matches")
    assert designer.get(path)["release"], designer.get(path)


def sign_in(page, designer):
    page.locator("[name=username]").fill(designer.name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")


def deck_with(player, *keys):
    """Four of each card, and a starter deck's basic Sources."""
    starter = player.get(f"decks/{player.starter_deck('clamor')}/")
    [(source, _)] = Counter(starter["cards"]).most_common(1)
    cards = dict.fromkeys(keys, 4) | {source: 60 - 4 * len(keys)}
    return player.post("decks/", game="clamor", name="Test", cards=cards, slots=starter["slots"])[
        "id"
    ]


def play_until(player, other, match, label, first=None):
    """Let turns go by until the player can make this move, and make it, after the move `first`."""
    while (seen := player.look(match))["status"] == "active":
        if not seen["prompt"]:
            theirs = other.look(match)
            other.send(theirs, theirs["prompt"]["default"]).raise_for_status()
        elif wanted := [o["id"] for o in seen["prompt"]["options"] if o["label"].startswith(label)]:
            if first:
                play_until(player, other, match, first)
            player.send(player.look(match), wanted[:1]).raise_for_status()
            return
        else:
            player.send(seen, seen["prompt"]["default"]).raise_for_status()
    pytest.fail(f"The match ended before {label}.")


def mulligan_for(player, match, name):
    """Far quicker than drawing through the deck, and it nearly always finds the card."""
    for _ in range(5):
        if name in str((seen := player.look(match))["view"]):
            break
        player.send(seen, ["mulligan"]).raise_for_status()
    seen = player.send(player.look(match), ["keep"]).json()
    if seen["prompt"] and seen["prompt"]["kind"] == "bottom":
        source = next(o["id"] for o in seen["prompt"]["options"] if name not in o["label"])
        player.send(seen, [source] * seen["prompt"]["min"])


def table_where_cast(ana, ben, deck, name):
    """A match in which Ana has just cast the card, and Ben, with a Source, may respond."""
    match = ana.host("clamor", {"user": ben.name}, deck=deck)
    ben.post(f"matches/{match['id']}/join/", deck=deck_with(ben))
    ben.http.put(f"matches/{match['id']}/orders/", json=ALWAYS_ASK).raise_for_status()
    mulligan_for(ana, match, name)
    play_until(ben, ana, match, "Play")
    play_until(ana, ben, match, f"Cast {name}", first="Play")
    return match


def life_after_passing(ana, ben, match):
    while (seen := ana.look(match))["view"]["stack"]:
        player, asked = (ana, seen) if seen["prompt"] else (ben, ben.look(match))
        player.send(asked, asked["prompt"]["default"]).raise_for_status()
    return seen["view"]["players"][0]["life"]


@pytest.mark.parametrize("server", ["embedded"], indirect=True)
def test_a_card_made_in_the_browser_is_published_and_works_in_a_new_match(server, designer, page):
    page.goto(f"{server.url}/admin/")
    sign_in(page, designer)
    page.get_by_role("link", name="Open the Clamor cards").click()
    page.get_by_role("link", name="New card").click()
    page.wait_for_load_state()
    page.get_by_label("Name", exact=True).fill("Dawn Ringer")
    box = page.get_by_label("Rules text")
    box.fill("When this enters, drwa a card.")
    expect(page.locator("#unread mark")).to_have_text("drwa")
    page.locator("#unread").get_by_role("button", name="draw", exact=True).click()
    expect(box).to_have_value("When this enters, draw a card.")
    expect(page.locator("#rules-text")).to_contain_text("1 card")

    # Typed work outlasts a change of kind, an emptied field and the end of the session.
    page.get_by_label("Toughness", exact=True).fill("4")
    page.get_by_label("Power", exact=True).fill("")
    page.get_by_label("Kind", exact=True).select_option("artifact")
    page.get_by_label("Kind", exact=True).select_option("creature")
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name="Save to the draft").click()
    sign_in(page, designer)
    expect(box).to_have_value("When this enters, draw a card.")
    expect(page.get_by_label("Toughness", exact=True)).to_have_value("4")
    expect(page.locator("[data-path='definition.power']")).to_contain_text("Fill this in")
    page.get_by_label("Power", exact=True).fill("1")

    box.fill("")
    expect(page.locator("#face")).not_to_have_class("stale")
    expect(page.locator("#rules-text")).to_be_empty()
    page.get_by_text("Build the rules with the form").click()
    page.get_by_role("button", name="Add ability").click()
    page.get_by_label("When", exact=True).select_option("enters")
    aim = page.locator("[data-path='definition.abilities.0.effects.0.to']")
    expect(aim.locator(".error")).to_be_visible()
    page.get_by_label("Do", exact=True).select_option("gain_life")
    page.get_by_label("Amount").fill("7")
    expect(box).to_have_value(re.compile("7 life"))
    Image.new("RGB", (300, 200), "teal").save(art := io.BytesIO(), "PNG")
    picture = {"name": "art.png", "mimeType": "image/png", "buffer": art.getvalue()}
    page.locator("#picture").set_input_files(picture)
    expect(page.locator("#face")).to_have_attribute("src", re.compile("webp"))
    page.get_by_role("button", name="Edit as JSON").click()
    expect(page.get_by_label("The card as JSON")).to_have_value(re.compile('"gain_life"'))
    page.get_by_role("button", name="Save to the draft").click()

    page.get_by_role("link", name="Import and export").click()
    sheet = {"name": "cards.csv", "mimeType": "text/csv", "buffer": b"Name;Power\nDawn Ringer;2"}
    page.get_by_label("A file of cards").set_input_files(sheet)
    page.get_by_role("button", name="Show what would change").click()
    page.get_by_role("button", name="Import into the draft").click()
    page.get_by_role("link", name="Review the draft").click()
    page.get_by_label("Bot matches").fill("2")
    page.get_by_role("button", name="Playtest").click()
    expect(page.get_by_role("img", name="Play rate")).to_contain_text("Dawn Ringer")
    page.go_back()
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.get_by_text("Trying the draft").first).to_be_visible()
    page.go_back()
    page.get_by_role("button", name="Publish release").click()
    expect(page.get_by_role("heading", name="is published")).to_be_visible()
    expect(page.locator("#trial")).to_contain_text("Seen in play: Dawn Ringer")

    ana, ben = Player(server.url), Player(server.url)
    assert ana.get("cards/clamor/dawn-ringer/")["definition"]["power"] == 2
    assert "data:image/webp" in ana.http.get("cards/clamor/dawn-ringer/face/").text
    match = table_where_cast(ana, ben, deck_with(ana, "dawn-ringer"), "Dawn Ringer")
    life = ana.look(match)["view"]["players"][0]["life"]
    assert life_after_passing(ana, ben, match) == life + 7


def test_a_match_keeps_its_cards_through_edits_and_a_restart_mid_stack(server, designer):
    def balm(name, amount):
        effects = [{"do": "gain_life", "amount": amount}]
        return {"kind": "action", "name": name, "cost": {}, "effects": effects}

    def change(key, **body):
        path = f"studio/clamor/cards/{key}/"
        body["version"] = designer.get(path)["version"]
        designer.http.patch(path, json=body).raise_for_status()

    designer.post("studio/clamor/cards/", definition=balm("Great Balm", 9))
    publish(designer)
    ana, ben = Player(server.url), Player(server.url)
    deck = deck_with(ana, "great-balm")
    old = table_where_cast(ana, ben, deck, "Great Balm")
    before = [(p.look(old)["view"], p.look(old)["prompt"], p.events(old)) for p in (ana, ben)]
    assert [spell["name"] for spell in before[0][0]["stack"]] == ["Great Balm"]
    life = before[0][0]["players"][0]["life"]

    change("great-balm", definition=balm("Small Balm", 2))
    publish(designer)
    new = table_where_cast(ana, ben, deck, "Small Balm")
    change("great-balm", standing="retired", note="Too dull.")
    publish(designer)
    server.stop()
    server.start()

    assert [
        (p.look(old)["view"], p.look(old)["prompt"], p.events(old)) for p in (ana, ben)
    ] == before
    assert life_after_passing(ana, ben, old) == life + 9
    # This turn's Source was played before the restart.
    seen = ana.look(old)
    assert seen["prompt"]["kind"] == "main"
    assert "play" not in [option["verb"] for option in seen["prompt"]["options"]]
    assert life_after_passing(ana, ben, new) == life + 2
    assert ana.get(f"decks/{deck}/")["problems"][0]["code"] == "retired_card"

    assert designer.get("studio/matches/", trouble="flagged")["results"] == []
    assert not designer.post(f"studio/matches/{old['id']}/actions/", action="abandon")["stuck"]


def test_of_edits_sent_at_the_same_moment_exactly_one_is_saved(designer):
    path = "studio/clash/cards/village/"
    version = designer.get(path)["version"]

    def rename(number):
        return designer.http.patch(path, json={"version": version, "name": f"Hamlet {number}"})

    with ThreadPoolExecutor(6) as pool:
        statuses = [reply.status_code for reply in pool.map(rename, range(6))]
    assert sorted(statuses) == [200] + [409] * 5
    saved = designer.get(path)
    assert saved["name"] == f"Hamlet {statuses.index(200)}"
    designer.http.post(f"{path}discard/", json={"version": saved["version"]}).raise_for_status()


def test_a_picture_that_no_card_has_is_pruned(server, designer):
    Image.new("RGB", (4, 4), "plum").save(art := io.BytesIO(), "PNG")
    stored = designer.http.post("studio/clamor/art/", files={"file": art.getvalue()}).json()["id"]
    sketch = {"key": "deny", "art": stored}
    assert designer.post("studio/clamor/preview/", **sketch)["errors"] == []
    assert server.manage("shell", "-c", PRUNE_AT_ONCE).returncode == 0
    assert designer.post("studio/clamor/preview/", **sketch)["errors"][0]["code"] == "unknown_art"
