"""Who is told that a table has filled or closed, and what they are told."""

import pytest

from games.matches.expiry import close_expired_tables
from games.matches.interventions import intervene
from tests.support.api_client import signed_in
from tests.support.mailbox import collect, subjects, verify
from tests.support.receivers import URL, FakeNetwork

pytestmark = pytest.mark.usefixtures("in_process", "fake_time")


@pytest.fixture
def later(fake_time, ana, ben, cy):
    verify(ana, ben, cy)

    def wait(**span):
        fake_time.wait(**span or {"minutes": 6})
        return collect()

    return wait


def readers(letters):
    return sorted(reader for reader, _ in subjects(letters))


@pytest.mark.parametrize(
    ("closer", "sentence"),
    [
        ("host", "Ana closed the table"),
        ("guest", "Ben left"),
        ("invited", "Dee declined the invitation"),
        ("time", "did not fill in time"),
        ("operator", "An operator closed the table"),
    ],
)
def test_the_seated_and_the_invited_are_told_who_closed_a_table(
    ana, ben, cy, oli, later, closer, sentence
):
    dee = signed_in("Dee")
    match = ben.join(ana.host({"user": "Ben"}, {"user": "Cy"}, {"user": "Dee"}))
    later()
    if closer == "time":
        later(days=15)
        close_expired_tables()
    elif closer == "operator":
        intervene(oli.user, match["id"], "abandon")
    else:
        {"host": ana, "guest": ben, "invited": dee}[closer].post(f"matches/{match['id']}/concede/")
    letters = later()
    assert readers(letters) == ["ana", "ben", "cy"]
    assert all("Called off" in letter.subject and sentence in letter.body for letter in letters)


def test_a_digest_tells_an_invited_player_who_closed_the_table(ana, ben, later):
    ben.ok("patch", "accounts/me/notifications/", {"mode": "digest"})
    later()
    ana.post(f"matches/{ana.host({'user': 'Ben'})['id']}/concede/")
    [digest] = [letter for letter in later(days=1) if letter.to == [ben.user.email]]
    assert "Ana closed the table" in digest.body


def test_an_empty_seat_is_named_in_no_subject_or_post(ana, ben, later, monkeypatch):
    network = FakeNetwork(monkeypatch)
    ana.post("webhooks/", url=URL, format="slack")
    ana.post(f"matches/{ana.host({'open': True}, {'link': True})['id']}/concede/")
    ana.host({"user": "Ben"}, {"open": True})
    assert subjects(later()) == [
        ("ana", "Called off: Clamor"),
        ("ben", "Invitation: Clamor with Ana"),
    ]
    [post] = network.calls()
    assert b"Called off: Clamor, Ana" in post.body
    assert b"Open seat" not in post.body


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_everyone_gets_one_mail_when_a_table_fills(ana, ben, cy, later, game):
    match = cy.join(ben.join(ana.host({"open": True}, {"open": True}, game=game)))
    letters = later()
    assert readers(letters) == ["ana", "ben", "cy"]
    begins = [letter for letter in letters if "The match begins" in letter.subject]
    awaited = [seat["name"] for seat in match["seats"] if seat["deadline"]]
    assert len(begins) == 3 - len(awaited)
    for letter in begins:
        assert "Cy took the last seat." in letter.body
        assert f"The match waits for {awaited[0]}." in letter.body


def test_the_start_of_a_match_against_bots_is_not_mailed(ana, later):
    for _ in range(3):
        ana.host({"bot": "easy"}, {"bot": "easy"}, game="clash")
    assert not any("begins" in letter.subject for letter in later())
