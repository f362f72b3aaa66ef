"""The stream of all of a player's matches, after a long absence or a jump of the clock."""

import base64
import struct
from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.matches import archives, outages, packing
from games.reading.streams import cursors, my_matches, resuming
from games.reading.streams.my_matches import PlayerPlace
from tests.support.streams import read

pytestmark = pytest.mark.usefixtures("in_process")


class Follower:
    """A client of the stream. One that `reconnects` keeps nothing but its last id."""

    def __init__(self, player, last=None, reconnects=False):
        self.user, self.last, self.reconnects = player.user, last, reconnects
        self.place, self.seqs = None, {}

    def read(self):
        now = timezone.now()
        if self.place is None:
            self.place = (
                PlayerPlace.resume(self.last, self.user, now)
                if self.last
                else PlayerPlace.at_present(self.user, now)
            )
        for last, message in self.place.advance(self.user, (), now):
            self.last = last
            if event := getattr(message, "event", None):
                self.seqs.setdefault(str(message.match_id), []).append(event.seq)
        return self.place.has_more

    def catch_up(self):
        self.place = None if self.reconnects else self.place
        assert not all(self.read() for _ in range(100))
        return self

    def heard(self, match):
        return self.seqs.get(match["id"], [])


@pytest.fixture
def shift(fake_time):
    return lambda **span: fake_time.traveller.shift(timedelta(**span))


@pytest.fixture
def unpacked(monkeypatch):
    """One entry for each time that an archive was unpacked."""
    calls, unpack = [], archives.Unpacked.__init__
    monkeypatch.setattr(
        archives.Unpacked, "__init__", lambda *given: calls.append(1) or unpack(*given)
    )
    return calls


def set_back(shift, is_noticed=True, **span):
    shift(seconds=-timedelta(**span).total_seconds())
    if is_noticed:
        outages._record_setting_back(timezone.now(), timedelta(**span))


def seqs(player, match, after=0):
    return list(range(after + 1, player.look(match)["last_seq"] + 1))


def conceded(player, match=None):
    match = match or player.host({"bot": "random"})
    player.post(f"matches/{match['id']}/concede/")
    return match


def pack(matches):
    assert all(packing.pack(UUID(match["id"])) for match in matches)


def id_of_release_1(since):
    data = struct.pack("!Q", int(since.timestamp() * 10**6))
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


@pytest.mark.parametrize("has_unlisted", [False, True])
def test_a_read_unpacks_few_archives_however_old_the_id(
    shift, ana, unpacked, monkeypatch, has_unlisted
):
    monkeypatch.setattr(my_matches, "MATCHES_IN_A_BATCH", 2)
    monkeypatch.setattr(resuming, "ARCHIVES_IN_A_READ", 2)
    monkeypatch.setattr(cursors, "MATCHES_IN_AN_ID", 1)
    matches = [conceded(ana) for _ in range(7)]
    going_on = ana.host({"bot": "random"})
    shift(hours=2)
    pack(matches)
    ahead = dict.fromkeys([b"first", b"other"] if has_unlisted else [], (1, timezone.now()))
    follower = Follower(ana, str(cursors.Cursor(timezone.now() - timedelta(days=999), ahead)))
    counts, has_more = [], True
    while has_more:
        unpacked.clear()
        has_more = follower.read()
        counts.append(len(unpacked))
    assert max(counts) == (3 if has_unlisted else 2)
    assert follower.seqs == {match["id"]: seqs(ana, match) for match in [*matches, going_on]}
    unpacked.clear()
    assert Follower(ana, follower.last).catch_up().seqs == {}
    assert not unpacked


def test_matches_that_ended_long_ago_resume_after_any_message(shift, ana, monkeypatch):
    monkeypatch.setattr(my_matches, "ENDED_EVENTS_IN_A_BATCH", 3)
    last = id_of_release_1(timezone.now() - timedelta(minutes=1))
    matches = [conceded(ana) for _ in range(3)]
    shift(hours=2)
    pack(matches[:2])
    heard = {}
    while fresh := read(ana, "matches/stream/", last):
        last, data = fresh[0].id, fresh[0].data
        assert sum(message.type == "event" for message in fresh) <= 3
        if "event" in data:
            heard.setdefault(data["match_id"], []).append(data["event"]["seq"])
    assert heard == {match["id"]: seqs(ana, match) for match in matches}


@pytest.mark.parametrize("reconnects", [False, True])
@pytest.mark.parametrize("is_noticed", [False, True])
def test_a_stream_goes_back_with_the_clock(shift, ana, reconnects, is_noticed):
    follower = Follower(ana, reconnects=reconnects).catch_up()
    follower.last = str(follower.place)
    told, untold, ended = ana.host({"bot": "random"}), ana.host({"bot": "random"}), conceded(ana)
    shift(minutes=5)
    follower.catch_up()
    conceded(ana, untold)
    set_back(shift, is_noticed, hours=3)
    follower.catch_up()
    new = ana.host({"bot": "random"})
    for match in (told, new):
        shift(minutes=1)
        follower.catch_up()
        conceded(ana, match)
    for _ in range(3):
        follower.catch_up()
        shift(hours=2)
    assert follower.seqs == {match["id"]: seqs(ana, match) for match in (told, untold, ended, new)}


@pytest.mark.parametrize("jumps", [[60], [60, 10], [10, 60], [0.1]])
@pytest.mark.parametrize("away", [0, 600])
def test_a_client_that_was_away_while_the_clock_was_set_back_loses_nothing(shift, ana, jumps, away):
    matches = {minutes: ana.host({"bot": "random"}) for minutes in jumps}
    shift(minutes=1)
    last = id_of_release_1(timezone.now() - timedelta(seconds=20))
    for minutes, match in matches.items():
        set_back(shift, minutes=minutes)
        conceded(ana, match)
        shift(minutes=1)
    shift(minutes=away)
    assert read(ana, "matches/stream/", last)
    follower = Follower(ana, last).catch_up()
    for match in matches.values():
        assert set(follower.heard(match)) >= set(seqs(ana, match, match["last_seq"])) != set()


@pytest.mark.parametrize("moves_later", [False, True])
def test_a_clock_that_jumps_forward_and_is_put_right_loses_nothing(shift, ana, moves_later):
    """A match that only `ended` vouches for is told of once more."""
    follower = Follower(ana, id_of_release_1(timezone.now() - timedelta(minutes=1)), True)
    match = ana.host({"bot": "random"})
    shift(days=300)
    early = conceded(ana)
    shift(hours=2)
    pack([early])
    late = [conceded(ana)] if moves_later else []
    follower.catch_up()
    set_back(shift, days=300)
    conceded(ana, match)
    for _ in range(2):
        follower.catch_up()
        shift(minutes=1)
    assert follower.seqs.pop(early["id"]) == seqs(ana, early) * (1 if moves_later else 2)
    assert follower.seqs == {one["id"]: seqs(ana, one) for one in (match, *late)}


def test_an_id_of_release_1_is_not_taken_back_by_a_jump_long_before_it(shift, ana):
    set_back(shift, hours=1)
    conceded(ana)
    shift(days=30)
    assert read(ana, "matches/stream/", id_of_release_1(timezone.now())) == []
