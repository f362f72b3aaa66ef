"""The HTML part of mail, its thread, and the board in chat posts."""

import io
import re

import pytest
from lxml import html
from PIL import Image

from accounts.models import Delivery
from tests.support.mailbox import collect, deliver, verify
from tests.support.receivers import URL, FakeNetwork
from tests.support.replies import parsed, text_of
from tests.support.timing import at_anas_turn

pytestmark = pytest.mark.usefixtures("fake_time")

HANDS = {"Ana": {"hand": ["Ember Vent"]}, "Ben": {"hand": ["Wildfire Rite"]}}


@pytest.fixture
def match(fake_time, ana, ben):
    """At Ana's turn, with all its mail sent."""
    verify(ana, ben)
    match = at_anas_turn(ana, ben, players=HANDS)
    fake_time.wait(minutes=6)
    collect()
    return match


@pytest.fixture
def bens_turn(ana, match, fake_time):
    def play():
        ana.post(f"matches/{match['id']}/chat/", text="<img src=x> & good luck")
        ana.play(match, "Play Ember Vent")
        ana.play(match, "End turn")
        fake_time.wait(minutes=6)
        return collect()

    return play


def described(png):
    return Image.open(io.BytesIO(png)).info["Description"]


def board_text(client, match):
    return client.call("get", f"matches/{match['id']}/board/?format=text").content.decode()


def test_a_turn_mail_has_the_recap_the_board_the_question_and_one_button(ben, match, bens_turn):
    [letter] = map(parsed, bens_turn())
    assert [part.get_content_type() for part in letter.walk()] == [
        *("multipart/alternative", "text/plain", "multipart/related", "text/html", "image/png")
    ]
    page, picture = html.fromstring(text_of(letter, "html")), list(letter.walk())[-1]
    lines = ben.get(f"matches/{match['id']}/recap/")["lines"]
    told = [line["text"] for line in sorted(lines, key=lambda line: line["seqs"])]
    assert page.xpath("//li/text()") == [*told, "Ana: <img src=x> & good luck"]
    assert ben.look(match)["prompt"]["text"] in page.text_content()
    assert page.xpath("//img/@src") == [f"cid:{picture['Content-ID'][1:-1]}"]
    assert described(picture.get_content()) == board_text(ben, match)
    button, unsubscribe = page.xpath("//a/@href")
    assert button.endswith(f"/matches/{match['id']}/")
    assert unsubscribe in text_of(letter)
    assert letter["Reply-To"] is None
    assert "reply" not in text_of(letter)


def test_a_turn_mail_says_what_the_cards_in_hand_cost_and_do(ben, bens_turn):
    [letter] = map(parsed, bens_turn())
    rules = ben.get("cards/clamor/wildfire-rite/")["text"]
    assert re.search(r"Wildfire Rite \(Action, costs .*Fire.*\)\. ", text_of(letter))
    assert rules in text_of(letter)
    assert rules in html.fromstring(text_of(letter, "html")).text_content()


def test_mail_that_is_only_printed_is_plain(settings, bens_turn, capsys):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    bens_turn()
    printed = capsys.readouterr().out
    assert "Your turn" in printed
    assert "multipart" not in printed


def test_the_mail_of_one_match_is_one_thread(ana, ben, match, bens_turn):
    letters = bens_turn()
    ana.post(f"matches/{match['id']}/concede/")
    ana.host({"user": "Ben"})
    *ours, other = map(parsed, letters + collect())
    assert len({letter["Message-ID"] for letter in ours}) == 3
    [thread] = {letter[name] for letter in ours for name in ("References", "In-Reply-To")}
    assert thread != other["References"]


def test_discord_gets_a_spectators_picture_and_the_same_one_after_an_outage(
    ana, ben, cy, monkeypatch, fake_time
):
    network, match = FakeNetwork(monkeypatch), at_anas_turn(ana, ben, players=HANDS, public=True)
    ben.post("webhooks/", url=URL, format="discord", types=["match.turn"])
    ana.play(match, "Play Ember Vent")
    ana.play(match, "End turn")
    seen = board_text(cy, match)
    network.answer(503)
    deliver()
    ben.play(match, "End turn")
    network.answer(200)
    fake_time.wait(seconds=10)
    deliver()
    for call in (calls := network.calls()):
        picture = call.form["files[0]"]
        assert described(picture.get_payload(decode=True)) == seen
        assert call.json["attachments"][0]["filename"] == picture.get_filename()
        assert "Ana plays Ember Vent." in call.json["content"]
        assert b"Wildfire Rite" not in call.body
    assert len(calls) == 2
    assert not Delivery.objects.filter(picture__isnull=False).exists()


def test_slack_gets_a_spectators_recap_and_board_as_text(ben, bens_turn, monkeypatch):
    network = FakeNetwork(monkeypatch)
    ben.post("webhooks/", url=URL, format="slack", types=["match.turn"])
    bens_turn()
    [call] = network.calls()
    _, recap, board, _ = (block["text"]["text"] for block in call.json["blocks"])
    assert "Ana plays Ember Vent." in recap
    assert "Ana" in board
    assert "life" in board
    assert b"Wildfire Rite" not in call.body
