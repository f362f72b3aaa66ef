"""A controlled time source, and what a player sees of the clocks."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

from games.matches import due_work
from tests.support.staging import arrange

NOON = datetime(2031, 6, 2, 12, tzinfo=UTC)
SOMETHING_TO_DO = {"hand": ["Wildfire Rite"], "sources": {"fire": 6}}


class FakeTime:
    def __init__(self, traveller):
        self.traveller = traveller

    def wait(self, **span):
        """Let time pass, and then sweep."""
        self.traveller.shift(timedelta(**span))
        due_work.sweep()

    def run_out(self, client, match):
        self.wait(hours=hours_left(client, match))


def hours_left(client, match):
    deadline = datetime.fromisoformat(client.look(match)["prompt"]["deadline"])
    return (deadline - timezone.now()) / timedelta(hours=1)


def missed(client, match):
    return [e["seat"] for e in client.events(match) if e["type"] == "deadline_missed"]


def notices(client, match, kind=None):
    told = client.everything(f"matches/{match['id']}/notices/")
    return [notice["text"] for notice in told if kind in (None, notice["kind"])]


def at_anas_turn(ana, *guests, players=None, **more):
    """A match of Clamor in which everyone has a card to play."""
    match = ana.host(*[{"user": guest.user.username} for guest in guests], **more)
    for guest in guests:
        guest.join(match)
    seated = {client.user.username: SOMETHING_TO_DO for client in (ana, *guests)}
    arrange(match, {"players": seated | (players or {})})
    return match


HOUR = 3_600

SLOW = {
    "bank_seconds": 10 * HOUR,
    "cap_seconds": 30 * HOUR,
    "increment_seconds": 6 * HOUR,
    "response_seconds": 2 * HOUR,
}
