import re
from datetime import timedelta
from pathlib import Path

import pytest
from django.test import Client
from django.utils import timezone

from core.templatetags.pages import when
from games.matches.expiry import close_expired_tables
from games.models import Match
from games.registry import GAMES
from tests.support.api_client import begun
from tests.support.visitors import HOSTILE, browser_of, copy_of_form, errors_at, headings

pytestmark = pytest.mark.usefixtures("in_process")

NEW_TABLE = "/matches/new/"


def table_form(host, **changes):
    deck = host.starter_deck()["id"]
    usual = {"seat-2": "link", "clock": "daily", "clock.on_timeout": "default"}
    return {"deck": deck, **usual, **changes}


def test_every_card_on_the_front_page_has_a_face(client):
    faces = re.findall(r'src="(/api/[^"]+)"', client.get("/").text)
    assert [client.get(face).status_code for face in faces] == [200] * 6


def test_the_front_page_gives_way_to_a_players_matches(ana, cy, duel):
    assert browser_of(ana).get("/").url == "/matches/"
    assert browser_of(cy).get("/").status_code == 200


@pytest.mark.parametrize("game", GAMES)
def test_a_deck_picked_twice_starts_one_match_against_a_bot(ana, game):
    browser, path = browser_of(ana), f"/play/{game}/"
    form = copy_of_form(browser, path) | {"deck": ana.starter_deck(game)["id"]}
    first, second = browser.post(path, form), browser.post(path, form)
    [match] = ana.everything("matches/")
    assert first.url == second.url == f"/matches/{match['id']}/"
    assert (match["status"], match["seats"][1]["bot"]) == ("active", "easy")


def test_a_table_has_all_that_its_form_asked_for(ana, ben):
    asked = {
        "seat-2": "user",
        "seat-2.user": "ben",
        "seat-3": "open",
        "seat-4": "link",
        "clock.on_timeout": "bot",
        "options.bells": "per_table",
    }
    browser_of(ana).post(NEW_TABLE, table_form(ana, title="Tuesdays", rated="on", **asked))
    [match] = ana.everything("matches/")
    assert [seat["status"] for seat in match["seats"]] == ["taken", "invited", "open", "link"]
    assert (match["title"], match["rated"], match["public"]) == ("Tuesdays", True, False)
    assert (match["clock"]["preset"], match["clock"]["on_timeout"]) == ("daily", "bot")
    assert match["options"] == {"bells": "per_table", "bell_during_boss": "replaces"}


def test_a_tables_goal_names_its_options(ana):
    match = ana.host({"bot": "random"}, options={"bell_during_boss": "waits"})
    page = browser_of(ana).get(f"/matches/{match['id']}/").text
    goal = page.partition('<p id="goal"')[2].partition("</p>")[0]
    assert "A bell while a boss lives: It waits until that boss dies." in goal


def test_a_deck_brings_its_game_and_mode_to_the_form(ana):
    deck = ana.starter_deck("clash", "hero_battle")["id"]
    browser, path = browser_of(ana), f"{NEW_TABLE}?deck={deck}"
    assert f'value="{deck}" selected' in browser.get(path).text
    browser.post(path, table_form(ana, deck=deck))
    assert Match.objects.get().mode == "hero_battle"


def test_a_refusal_is_at_its_seat_and_leaves_the_form_filled_in_and_usable(ana, ben):
    browser = browser_of(ana)
    typed = {"title": "Tuesdays", "seat-4": "user", "seat-4.user": "Benn"}
    form = copy_of_form(browser, NEW_TABLE) | table_form(ana, **typed)
    reply = browser.post(NEW_TABLE, form)
    assert errors_at(reply, "seat-4.user") == ["There is no player named 'Benn'."]
    assert 'value="Tuesdays"' in reply.text
    assert 'value="Benn"' in reply.text
    assert not Match.objects.exists()
    assert browser.post(NEW_TABLE, form | {"seat-4.user": "Ben"}).status_code == 302


def test_only_another_copy_of_the_form_or_other_answers_make_a_second_table(ana):
    browser = browser_of(ana)
    form = copy_of_form(browser, NEW_TABLE) | table_form(ana)
    for sent in (form, form, form | {"title": "Two"}, form | copy_of_form(browser, NEW_TABLE)):
        browser.post(NEW_TABLE, sent)
    assert Match.objects.count() == 3


def test_matches_that_wait_for_me_come_first_with_the_nearest_deadline_on_top(ana, ben):
    ben.join(ana.host({"user": "Ben"}, title="Urgent", clock="hourly"))
    ben.join(ana.host({"user": "Ben"}, title="Leisurely", clock="weekly"))
    ben.host({"user": "Ana"})
    ana.play_default(ben.join(ana.host({"user": "Ben"})))
    ana.host({"link": True})
    ana.post(f"matches/{ben.join(ana.host({'user': 'Ben'}))['id']}/concede/")
    reply = browser_of(ana).get("/matches/")
    expected = ["Your move", "Invitations", "Waiting for others", "Not yet full", "Over"]
    assert headings(reply) == expected
    assert reply.text.index("Urgent") < reply.text.index("Leisurely")
    assert "You lost" in reply.text
    assert "You won" in browser_of(ben).get("/matches/").text


def test_more_matches_cost_no_more_queries(ana, ben, duel, django_assert_max_num_queries):
    browser = browser_of(ana)
    with django_assert_max_num_queries(20) as one:
        browser.get("/matches/")
    few = len(one)
    for _ in range(4):
        ben.join(ana.host({"user": "Ben"}))
    with django_assert_max_num_queries(few):
        browser.get("/matches/")


def test_lists_show_a_private_match_only_to_its_players(ana, ben, cy):
    ben.join(ana.host({"user": "Ben"}, title="Whispered"))
    ben.join(ana.host({"user": "Ben"}, title="Shouted", public=True))
    for stranger in (Client(), browser_of(cy)):
        for path in ("/watch/", "/players/ana/"):
            text = stranger.get(path).text
            assert ("Shouted" in text, "Whispered" in text) == (True, False)
    assert "Whispered" in browser_of(ben).get("/players/ana/").text


def test_a_block_hides_a_table_from_the_lobby_until_it_is_lifted(ana, ben):
    ana.host({"open": True}, title="Come in", public=True)
    browser = browser_of(ben)
    browser.post("/accounts/blocks/", {"action": "block", "name": "ana"})
    assert "Come in" not in browser.get("/lobby/").text
    assert "Unblock" in browser.get("/players/Ana/").text
    browser.post("/accounts/blocks/", {"unblock": "Ana"})
    assert "Come in" in browser.get("/lobby/").text


def test_a_title_stays_text_in_every_list(ana, ben):
    ana.host({"open": True}, title=HOSTILE, public=True)
    ben.join(ana.host({"user": "Ben"}, title=HOSTILE, public=True))
    browser = browser_of(ana)
    for path in ("/matches/", "/lobby/", "/watch/", "/players/Ana/", "/accounts/webhooks/"):
        text = browser.get(path).text
        assert "&lt;script&gt;alert" in text
        assert "<script>alert" not in text


def test_a_rated_result_reaches_the_leaderboard_and_the_profile(ana, ben, client):
    match = begun(ben.join(ana.host({"user": "Ben"}, rated=True)), ana, ben)
    ana.post(f"matches/{match['id']}/concede/")
    ladder = client.get("/leaderboard/").text
    assert ladder.index("/players/Ben/") < ladder.index("/players/Ana/")
    assert "Rank 2" in client.get("/players/Ana/").text


def test_a_bot_account_is_challenged_and_ranked_among_bots(ana, ben, cy, client):
    for bot in (ben, cy):
        bot.ok("put", "accounts/me/bot/")
    ana.ok("put", "blocks/Cy/")
    browser = browser_of(ana)
    assert set(re.findall(r'value="user:(\w+)"', browser.get(NEW_TABLE).text)) == {"Ben"}
    form = copy_of_form(browser, NEW_TABLE) | table_form(ana, rated="on", **{"seat-2": "user:Ben"})
    assert browser.post(NEW_TABLE, form).status_code == 302
    [invitation] = ben.everything("matches/", status="waiting")
    ben.post(f"matches/{begun(ben.join(invitation), ana, ben)['id']}/concede/")
    for bots, ranks in (("", {"Ana": 1, "Ben": 2}), ("true", {"Ben": 1}), ("false", {"Ana": 1})):
        rows = ana.everything("leaderboard/", game="clamor", bots=bots)
        assert {row["user"]: row["rank"] for row in rows} == ranks
        page = client.get(f"/leaderboard/?bots={bots}")
        assert {rating.user.username: rank for rank, rating in page.context["rows"]} == ranks
        assert ("Challenge Ben" in page.text) == (bots == "true")
        assert ("?rated&amp;game=clamor&amp;opponent=Ben" in page.text) == (bots == "true")


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_the_manuals_without_its_developer_sections(client, game):
    text = client.get(f"/rules/{game}/").text
    assert '<h2 id="combat">' in text
    assert not re.search(r"Prompts|Scenario|\.py\b|\.md\b", text)
    for packing in (".dockerignore", "pyproject.toml"):
        assert f"docs/{game}.md" in (Path(__file__).parents[3] / packing).read_text()


def test_a_row_of_clash_keeps_its_players_name_as_it_is_spelt(ana, ben):
    ana.user.username = "ana"
    ana.user.save()
    match = ana.host({"bot": "easy"}, game="clash", public=True)
    page = browser_of(ben).get(f"/matches/{match['id']}/").text
    rows = re.findall(r'class="row [^>]*aria-label="([^"]+)"', page)
    assert {"No man&#x27;s land", "ana&#x27;s village"} <= set(rows)


def test_the_leaderboard_offers_a_rated_table_of_its_own_game(ana):
    browser = browser_of(ana)
    link = re.search(r'href="([^"]+)">Open a rated', browser.get("/leaderboard/?game=clash").text)
    context = browser.get(link[1].replace("&amp;", "&")).context
    assert context["format"].startswith("clash")
    assert {"rated", "public"} <= context["form"].typed.keys()


def test_a_table_can_have_a_clock_of_its_own(ana):
    hours = {"bank": "1.5", "increment": "0", "cap": "1", "response": ".25"}
    form = table_form(ana, clock="own", **{f"own.{k}_seconds": v for k, v in hours.items()})
    browser = browser_of(ana)
    assert "cannot be less" in errors_at(browser.post(NEW_TABLE, form), "own.cap_seconds")[0]
    for wrong in ("", "-1", "nan", "721"):
        reply = browser.post(NEW_TABLE, form | {"own.cap_seconds": wrong})
        assert "up to 30 days" in errors_at(reply, "own.cap_seconds")[0]
    browser.post(NEW_TABLE, form | {"own.cap_seconds": "2"})
    clock = ana.everything("matches/")[0]["clock"]
    assert [clock[f"{part}_seconds"] for part in hours] == [5_400, 0, 7_200, 900]


@pytest.mark.parametrize(
    ("span", "words"),
    [
        ({"minutes": 119}, "in 1 hour 59 minutes"),
        ({"hours": 47}, "in 47 hours"),
        ({"days": 2, "hours": 23}, "in 2 days 23 hours"),
        ({"days": 13}, "in 13 days"),
        ({"days": -59}, "59 days ago"),
        ({"seconds": -5}, "a moment ago"),
    ],
)
def test_a_time_in_a_list_is_rounded_by_little(fake_time, span, words):
    assert f">{words}<" in when(timezone.now() + timedelta(**span)).replace("\xa0", " ")


@pytest.mark.parametrize(("clock", "hours"), [("live", 1), ("daily", 144), ("three_days", 336)])
def test_a_table_waits_as_long_as_suits_its_clock(fake_time, ana, clock, hours):
    match, statuses = ana.host({"open": True}, clock=clock), []
    for minutes in (60 * hours - 1, 2):
        fake_time.wait(minutes=minutes)
        close_expired_tables()
        statuses.append(ana.look(match)["status"])
    assert statuses == ["waiting", "abandoned"]


def test_a_limit_is_told_in_plain_words(ana):
    reply = browser_of(ana).post(NEW_TABLE, table_form(ana, title="x" * 101))
    assert errors_at(reply, "title") == ["Use at most 100 characters."]
    reply = ana.call("put", "treasure-decks/clamor/", {"cards": ["deny"] * 500})
    assert "Choose at most" in reply.json()["detail"]


def test_an_operator_finds_a_match_by_a_part_of_a_name(oli, duel):
    assert duel["id"] in browser_of(oli).get("/admin/games/match/?q=be").text


def test_a_guest_is_offered_only_legal_decks(ana, ben):
    legal = ben.post(f"decks/{ben.starter_deck()['id']}/copy/")["id"]
    illegal = ben.post("decks/", game="clamor", name="A draft")["id"]
    page = browser_of(ben).get(f"/matches/{ana.host({'open': True}, public=True)['id']}/").text
    assert (legal in page, illegal in page) == (True, False)


def test_a_spent_link_says_what_became_of_it(ana, ben, cy, client):
    used, closed = ana.host({"link": True}), ana.host({"link": True})
    secret = used["seats"][1]["invitation"]["secret"]
    ben.post(f"matches/{used['id']}/join/", deck=ben.starter_deck()["id"], invitation=secret)
    ana.post(f"matches/{closed['id']}/concede/")
    for match, words in ((used, "already taken the seat"), (closed, "The table closed")):
        link = match["seats"][1]["invitation"]["url"]
        assert words in client.get(link).text
        assert words in browser_of(cy).get(link).text
        assert browser_of(cy).get(f"{link}0").status_code == 404


@pytest.mark.parametrize("public", [False, True])
def test_a_link_that_was_replaced_says_so(ana, ben, client, public):
    match = ana.host({"link": True}, {"link": True}, public=public)
    link = match["seats"][1]["invitation"]
    path, deck = f"matches/{match['id']}/", ben.starter_deck()["id"]
    ben.post(f"{path}join/", deck=deck, invitation=link["secret"])
    ben.post(f"{path}concede/")
    for browser in (client, browser_of(ben)):
        assert "Ask whoever sent it for a new one" in browser.get(link["url"]).text
