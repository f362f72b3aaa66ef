import pytest

from games.notifications.replies.receiving import receive
from tests.support.mailbox import collect, verify
from tests.support.replies import parsed, reply
from tests.support.staging import arrange
from tests.support.timing import at_anas_turn

OPENING = {"hand": ["Ember Vent", "Kiln Hound", "Sparkheel Runner"], "sources": {"fire": 4}}


class Post:
    """Ana and Ben's match, and their mail."""

    def __init__(self, ana, ben, fake_time):
        self.ana, self.ben, self.fake_time = ana, ben, fake_time

    def begin(self, mine=OPENING, theirs=None, **position):
        """Gives Ana's turn mail."""
        players = {"Ana": mine, "Ben": theirs or {"hand": ["Kiln Hound"]}}
        self.match = at_anas_turn(self.ana, self.ben, players=players)
        if position:
            arrange(self.match, {"players": players, **position})
        [letter] = self.later()
        return letter

    def later(self, minutes=6):
        self.fake_time.wait(minutes=minutes)
        return [parsed(letter) for letter in collect()]

    def take(self, raw):
        """Gives the mail that leaves at once."""
        receive(raw)
        return self.later(0)

    def answer(self, letter, text):
        [answer] = self.take(reply(letter, text))
        return answer


@pytest.fixture
def post(settings, fake_time, ana, ben):
    settings.REPLY_ADDRESS = "play@example.org"
    verify(ana, ben)
    return Post(ana, ben, fake_time)
