"""What a stream says. In this process it ends after one read: tests/live/ keeps it open."""

import base64
import struct
from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.matches.loaded import LoadedMatch
from games.matches.topics import match_topic
from games.models import Move
from games.reading.streams import cursors, my_matches, one_match
from games.reading.streams.my_matches import PlayerPlace
from tests.support.staging import arrange, work
from tests.support.streams import read
from tests.support.timing import SOMETHING_TO_DO

pytestmark = pytest.mark.usefixtures("in_process")


def events_in(heard, match):
    return [m.data["event"] for m in heard if m.data.get("match_id") == match["id"]]


def test_a_match_stream_resumes_after_any_message(ana, ben, duel):
    for text in ("One", "Two"):
        ben.post(f"matches/{duel['id']}/chat/", text=text)
    path = f"matches/{duel['id']}/stream/"
    whole = read(ana, path)
    assert events_in(whole, duel) == ana.events(duel)
    assert [m.type for m in whole[-3:]] == ["match", "chat", "chat"]
    assert whole[-3].data["match"] == ana.look(duel)
    for place, message in enumerate(whole):
        rest = [m.data for m in read(ana, path, message.id) if m.type != "match"]
        assert rest == [m.data for m in whole[place + 1 :] if m.type != "match"]


def test_a_long_backlog_comes_before_the_match(ana, duel, monkeypatch):
    monkeypatch.setattr(one_match, "BATCH", 2)
    assert [m.id for m in read(ana, f"matches/{duel['id']}/stream/")] == ["1", "2"]


def test_a_spectator_is_sent_no_chat_prompt_or_hand(ana, ben, nobody):
    match = ben.join(ana.host({"open": True}, public=True))
    ben.post(f"matches/{match['id']}/chat/", text="Between us")
    *events, last = read(nobody, f"matches/{match['id']}/stream/")
    assert events_in(events, match) == nobody.events(match)
    assert last.data["match"] == nobody.look(match)


@pytest.mark.parametrize(
    ("pause", "listed"), [(0.001, 100), (7, 100), (3_000, 100), (0.001, 1), (7, 1)]
)
def test_my_stream_resumes_after_any_message(ana, fake_time, monkeypatch, pause, listed):
    monkeypatch.setattr(cursors, "MATCHES_IN_AN_ID", listed)
    monkeypatch.setattr(my_matches, "MOVES_IN_A_BATCH", 5)
    old = ana.host({"bot": "random"})
    start, before = read(ana, "matches/stream/")[-1], len(ana.events(old))
    assert start.data["match"] == ana.look(old)
    fake_time.traveller.shift(timedelta(microseconds=1))
    new = ana.host({"bot": "random"})
    fake_time.traveller.shift(timedelta(microseconds=1))
    brief = ana.host({"bot": "random"})
    for match in (old, new, brief, new, old, old, new):
        fake_time.traveller.shift(timedelta(seconds=pause))
        work(match)
        ana.play_default(match)
    fake_time.traveller.shift(timedelta(microseconds=1))
    ana.post(f"matches/{brief['id']}/concede/")
    fake_time.traveller.shift(timedelta(seconds=pause))
    heard = [start]
    while fresh := [m for m in read(ana, "matches/stream/", heard[-1].id) if m.type == "event"]:
        assert fresh[0].data not in [m.data for m in heard]
        heard += fresh[:3]
    assert events_in(heard, old) == ana.events(old)[before:]
    for match in (new, brief):
        assert events_in(heard, match) == ana.events(match)


@pytest.fixture
def busy(ana, fake_time, monkeypatch):
    """Six matches that have just moved, of which an id lists two."""
    monkeypatch.setattr(cursors, "MATCHES_IN_AN_ID", 2)
    matches = []
    for _ in range(6):
        fake_time.traveller.shift(timedelta(seconds=1))
        matches.append(ana.host({"bot": "random"}))
    return matches


def test_an_id_stops_growing_and_still_repeats_nothing(ana, busy):
    last = read(ana, "matches/stream/")[-1].id
    assert len(last) == 58
    assert {m.type for m in read(ana, "matches/stream/", last)} == {"match"}


def test_the_longest_id_fits_a_proxys_header():
    now = timezone.now()
    ahead = {b"%05d" % n: (n, now) for n in range(2_000)}
    assert len(str(PlayerPlace(now, ahead))) == 1_234
    assert len(str(PlayerPlace(now, ahead, jump=1, ended=(now, UUID(int=1))))) == 1_274


def test_a_move_that_commits_late_among_the_unlisted_matches_is_not_lost(ana, busy):
    late = Move.objects.filter(match=busy[1]["id"], log__isnull=False)
    logs = dict(late.values_list("id", "log"))
    late.update(log=None)
    last = read(ana, "matches/stream/")[-1].id
    for move, log in logs.items():
        Move.objects.filter(id=move).update(log=log)
    heard = read(ana, "matches/stream/", last)
    assert events_in(heard, busy[1]) == ana.events(busy[1]) != []
    assert events_in(heard, busy[-1]) == []


def test_an_id_of_release_1_resumes_however_many_matches_it_lists(ana, busy):
    since = int((timezone.now() - timedelta(seconds=20)).timestamp() * 10**6)
    sent = {UUID(match["id"]): match["last_seq"] for match in busy}
    sent[UUID(busy[0]["id"])] -= 1
    data = struct.pack("!Q", since) + b"".join(struct.pack("!5sI", m.bytes, sent[m]) for m in sent)
    heard = read(ana, "matches/stream/", base64.urlsafe_b64encode(data).decode().rstrip("="))
    assert [m.data["event"] for m in heard if m.type == "event"] == ana.events(busy[0])[-1:]


def test_a_secret_step_changes_no_stream_id_or_etag_of_the_opponent(ana, ben, duel, fake_time):
    players = {"Ana": SOMETHING_TO_DO}
    arrange(duel, {"players": players})
    one, every = one_match.MatchPlace(), PlayerPlace.at_present(ben.user, timezone.now())

    def news():
        now = timezone.now()
        sent = [*one.advance(LoadedMatch.read(duel["id"]), ben.user, now)]
        sent += every.advance(ben.user, {match_topic(duel["id"])}, now)
        return sent, str(one), str(every), ben.call("get", f"matches/{duel['id']}/")["ETag"]

    _, *before = news()
    fake_time.traveller.shift(timedelta(minutes=5))
    assert ana.play(duel, "Cast Wildfire Rite")["prompt"]["cancel"]
    assert news() == ([], *before)


@pytest.mark.parametrize(
    "last",
    [
        "x",
        "-1",
        "1" * 40,
        "é",
        "_" * 11,
        "AAAAAAAAAAAA",
        "AAAAAAAAAAA.AAAA",
        "AAAAAAAAAAA..AAAA",
        "AAAAAAAAAAA..." + "_" * 32,
        "AAAAAAAAAAA....",
        "AAAAAAAAAAA." + "_" * 22,
    ],
)
def test_a_made_up_id_is_refused(ana, duel, last):
    for path in (f"matches/{duel['id']}/stream/", "matches/stream/"):
        assert ana.refusal("get", path, headers={"Last-Event-ID": last}) == (400, "bad_cursor")


def test_a_match_is_not_sent_again_until_it_changes(ana, ben, duel):
    path = f"matches/{duel['id']}/"
    etag = ana.call("get", path)["ETag"]
    assert etag != ben.call("get", path)["ETag"]
    for named in (etag, f"W/{etag}", f'"other", {etag}'):
        assert ana.call("get", path, headers={"If-None-Match": named}).status_code == 304
    ben.play_default(duel)
    assert ana.call("get", path, headers={"If-None-Match": etag}).status_code == 200
