"""Mail that must make no move, and must start no loop."""

import io
import re
from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.utils import timezone

from accounts.delivery import outbox
from games.models import Match, Move
from games.notifications.replies.incoming import MOST_MAIL_BYTES
from games.notifications.replies.receiving import receive
from tests.support.replies import quoted, reply, text_of
from tests.support.staging import stored

MOVE = "Play Ember Vent"


def moves():
    return Move.objects.filter(actor="player").count()


def pipe(monkeypatch, raw):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(raw)))
    call_command("receive_mail", stdout=(said := io.StringIO()))
    return said.getvalue()


def test_machines_forwards_and_strangers_make_no_move_and_get_no_answer(post):
    letter = post.begin()
    before, address = stored(post.match), letter["Reply-To"]
    altered = [
        address[:place] + "ab"[address[place] == "a"] + address[place + 1 :]
        for place in range(len("play+"), address.index("@"))
    ]
    for headers in [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"X_Autoreply": "yes"},
        {"X_Auto_Response_Suppress": "All"},
        {"List_Id": "<club.example.org>"},
        {"Subject": "Automatic reply: Your turn"},
        {"Subject": "Out of Office"},
        {"Subject": "Réponse automatique : Your turn"},
        {"Return_Path": "<>"},
        {"From": "MAILER-DAEMON@example.org"},
        {"Subject": "Fwd: Your turn"},
        {"Subject": "WG: Your turn"},
        {"X_Forwarded_Message_Id": letter["Message-ID"]},
        {"Resent_From": "cy@example.org"},
        {"From": "ben@example.org"},
        {"From": '"ana@example.org" <cy@example.org>'},
        {"From": "ana@example.org, cy@example.org"},
        {"From": None},
        {"Authentication_Results": "mx.example.org; dmarc=fail header.from=example.org"},
        {"To": "play@example.org"},
        *({"To": address} for address in altered),
    ]:
        assert receive(reply(letter, MOVE, **headers)).startswith("Ignored"), headers
    forward = f"{MOVE}\n\n---------- Forwarded message ---------\n{text_of(letter)}"
    report = reply(letter, MOVE).replace(b"text/plain", b"multipart/report")
    for raw in (reply(letter, forward), report, letter.as_bytes(), b"", b"\xff\0" * 999):
        assert receive(raw).startswith("Ignored")
    assert (stored(post.match), post.later()) == (before, [])
    post.take(reply(letter, MOVE, Auto_Submitted="no", X_Auto_Response_Suppress="DR, OOF"))
    assert moves() == 1


@pytest.mark.parametrize("header", ["To", "Cc", "Delivered_To"])
def test_the_token_is_found_in_any_letter_case_and_any_header_of_a_recipient(post, header):
    letter = post.begin()
    headers = {"To": None, "From": "Ana B <ANA@example.org>", header: letter["Reply-To"].upper()}
    post.take(b"From ana@example.org Mon Jun  2 12:00:00 2031\n" + reply(letter, MOVE, **headers))
    assert moves() == 1


def test_a_token_dies_with_the_address_that_it_was_sent_to(post, ana):
    letter = post.begin()
    EmailAddress.objects.filter(user=ana.user).update(email="new@example.org")
    for sender in ("ana@example.org", "new@example.org"):
        assert post.take(reply(letter, MOVE, From=sender)) == []
    assert moves() == 0


def test_a_reply_counts_once_whether_it_is_delivered_or_sent_again(post):
    letter = post.begin()
    raw = reply(letter, MOVE)
    assert len(post.take(raw)) == 1
    assert post.take(raw) == post.take(reply(letter, MOVE)) == []
    assert moves() == 1


def test_a_stale_reply_is_told_what_is_asked_now(post, ana):
    letter = post.begin()
    ana.play(post.match, MOVE)
    answer = post.answer(letter, "End turn")
    assert moves() == 1
    assert "moved on since the mail that you answered" in text_of(answer)
    post.answer(answer, "End turn")
    assert moves() == 2


def test_a_reply_after_the_end_is_told_so(post, ben):
    letter = post.begin()
    ben.post(f"matches/{post.match['id']}/concede/")
    post.later()
    assert "The match is over." in text_of(post.answer(letter, MOVE))


def test_a_reply_that_an_operators_pause_refused_can_be_sent_again_but_is_not_replayed(post):
    letter = post.begin()
    raw = reply(letter, MOVE)
    Match.objects.update(paused_until=timezone.now() + timedelta(days=1), paused_by_operator=True)
    assert "An operator has paused" in text_of(*post.take(raw))
    Match.objects.update(paused_until=None, paused_by_operator=False)
    assert (post.take(raw), moves()) == ([], 0)
    post.answer(letter, MOVE)
    assert moves() == 1


@pytest.mark.parametrize(
    ("words", "answers"),
    [
        ("I am away.", 1),
        ("Your ticket is {}.", 3),
        ("Hello,\nI will pass this on.\n{}\nThanks!", 3),
        ("Hi Bot{},\nThank you!", 3),
    ],
)
def test_an_automatic_reply_with_no_sign_of_being_one_soon_gets_no_answer(post, words, answers):
    letters = [post.begin()]
    for count, letter in enumerate(letters):
        assert count <= answers
        letters += post.take(reply(letter, f"{words.format(count)}\n{quoted(letter)}"))
    assert (len(letters), moves()) == (1 + answers, 0)
    assert {letter["Auto-Submitted"] for letter in letters[1:]} == {"auto-replied"}
    assert ("only if they make a move" in text_of(letters[-1])) == (answers == 3)
    post.answer(letters[-1], MOVE)
    assert moves() == 1


def test_the_last_warning_comes_first_with_an_example_that_works(post):
    letter = post.begin()
    *_, last = [post.answer(letter, words) for words in ("help", "what?", "how?")]
    headline, warning, *_ = text_of(last).split("\n\n")
    assert headline.startswith("Last warning")
    assert "only if they make a move" in warning
    example, label = re.findall('"(.+?)"', warning)
    assert label in text_of(last, "html").partition("Not played")[0]
    assert f"Played:\n- {label}" in text_of(post.answer(last, example))


def test_a_reply_can_do_nothing_but_answer_a_prompt(post):
    letter = post.begin()
    before = stored(post.match)
    for line in ("concede", "undo", "<b>unsubscribe</b>\0"):
        answer = post.answer(letter, line)
        assert "not one of the options" in text_of(answer)
    assert "&lt;b&gt;unsubscribe" in text_of(answer, "html")
    assert stored(post.match) == before


def test_a_link_scanners_fetches_change_nothing(post, ana, client, settings):
    letter = post.begin()
    before = stored(post.match), ana.get("accounts/me/notifications/")
    links = set(
        re.findall(r'(?:https?://|mailto:)[^\s"]+', text_of(letter) + text_of(letter, "html"))
    )
    assert len(links) == 2
    for link in links:
        assert client.get(link.removeprefix(settings.SITE_URL)).status_code < 500
    assert (stored(post.match), ana.get("accounts/me/notifications/")) == before


def test_a_mail_past_the_size_limit_plays_nothing_and_only_its_player_is_told(post, monkeypatch):
    letter, padding = post.begin(), b"\r\n" * (MOST_MAIL_BYTES // 2)
    assert "Ignored" in pipe(monkeypatch, reply(letter, MOVE, From="cy@example.org") + padding)
    assert "played: 0" in pipe(monkeypatch, reply(letter, MOVE) + padding)
    assert "A reply can be 5 MB" in text_of(*post.later())
    assert moves() == 0


def test_a_failure_after_the_moves_undoes_them_and_asks_the_mail_server_to_try_again(
    post, monkeypatch
):
    raw, add = reply(post.begin(), f"{MOVE}\nCast Kiln Hound"), outbox.add

    def fail_at_the_answer(deliveries):
        if any(delivery.topic == "reply" for delivery in deliveries):
            raise OperationalError
        add(deliveries)

    monkeypatch.setattr(outbox, "add", fail_at_the_answer)
    with pytest.raises(CommandError) as failure:
        pipe(monkeypatch, raw)
    assert (failure.value.returncode, moves()) == (75, 0)
    monkeypatch.setattr(outbox, "add", add)
    assert "Moves played: 2" in pipe(monkeypatch, raw)
