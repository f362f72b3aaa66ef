"""A move's state is a delta, and a finished match's moves become one archive."""

import zlib
from datetime import timedelta
from random import Random
from uuid import UUID

import pytest
from django.db import OperationalError

from games.matches import archives, deltas, history, packing
from games.matches.loaded import LoadedMatch
from games.models import Archive, Match, Move
from tests.harness.player import PASSWORD, any_answer
from tests.support.histories import history_of
from tests.support.staging import stored, work
from tests.support.streams import read
from tests.support.visitors import browser_of

pytestmark = pytest.mark.usefixtures("in_process")


def played(ana, ben, moves=4, **table):
    """A conceded match, with the answers that were given and the state after each."""
    match, random = ben.join(ana.host({"user": "Ben"}, **table)), Random(1)
    answers, states = [], {}
    for _ in range(moves):
        work(match)
        if not (asked := [(c, p) for c in (ana, ben) if (p := c.look(match)["prompt"])]):
            return match, answers, states
        mover, prompt = asked[0]
        answer = {"prompt": prompt["id"], "picks": any_answer(prompt, random)}
        mover.post(f"matches/{match['id']}/moves/", **answer)
        answers.append((mover, answer))
        loaded = LoadedMatch.read(match["id"])
        states[loaded.match.move_count] = loaded.dumped
    ben.call("post", f"matches/{match['id']}/concede/")
    return match, answers, states


def states_of(match, numbers):
    restored = history.states_after(Match.objects.get(id=match["id"]), numbers)
    return dict(zip(numbers, restored, strict=True))


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_a_packed_match_answers_as_its_rows_did(ana, ben, nobody, game, monkeypatch):
    monkeypatch.setattr(archives, "STATES_IN_A_BLOCK", 16)
    monkeypatch.setattr(history, "_ROWS_AT_ONCE", 40)
    match, answers, states = played(ana, ben, 45, game=game, public=True)
    assert max(states) > deltas.WHOLE_EVERY + 1
    assert states_of(match, list(states)) == states
    before = [history_of(client, match) for client in (ana, nobody)]
    assert packing.pack(UUID(match["id"]))
    assert not Move.objects.exists()
    assert states_of(match, list(states)) == states
    assert [history_of(client, match) for client in (ana, nobody)] == before
    rows, path = stored(match), f"matches/{match['id']}/moves/"
    for mover, answer in answers[::9]:
        assert mover.post(path, **answer)["result"]
        assert mover.refusal("post", path, answer | {"picks": ["other"]})[1] == "match_over"
    assert stored(match) == rows
    assert browser_of(ana).get(f"/matches/{match['id']}/").status_code == 200


def test_most_states_are_stored_as_small_deltas(ana, ben):
    played(ana, ben, 20)
    first, *later = Move.objects.order_by("number").values_list("snapshot", flat=True)
    assert zlib.decompress(first)
    assert sum(map(len, later[:20])) < 20 * len(first) / 4


def test_a_damaged_delta_spoils_no_state_from_the_next_whole_one(ana, ben):
    match, _, states = played(ana, ben, 45, game="clash")
    Move.objects.filter(number=5).update(snapshot=Move.objects.get(number=4).snapshot + b"!")
    Move.objects.filter(number=6).update(snapshot=b"rubbish")
    found = states_of(match, list(states))
    assert {n for n in states if found[n] != states[n]} >= {n for n in states if 6 <= n <= 32}
    assert all(found[n] == states[n] for n in states if n < 5 or n > 32)
    assert not packing.pack(UUID(match["id"]))
    steps = ana.everything(f"matches/{match['id']}/replay/", limit=2)
    assert [event for step in steps for event in step["events"]] == ana.events(match)


def test_a_delta_with_any_bit_flipped_or_cut_short_gives_no_wrong_state():
    before, after = b"a state " * 40, b"a state " * 39 + b"and more"
    delta = deltas.delta(before, after)
    number = int.from_bytes(delta)
    flipped = [(number ^ 1 << bit).to_bytes(len(delta)) for bit in range(8 * len(delta))]
    for damaged in (*flipped, *(delta[:length] for length in range(len(delta)))):
        assert [*deltas.restore([zlib.compress(before), damaged])][1] in (None, after)


def test_a_very_long_match_keeps_its_rows(ana, ben, monkeypatch):
    match, _, _ = played(ana, ben)
    monkeypatch.setattr(packing, "MOST_MOVES", (count := Move.objects.count()) - 1)
    assert not packing.pack(UUID(match["id"]))
    assert (Move.objects.count(), packing.due_matches(timedelta())) == (count, [])


def test_workers_pack_a_match_an_hour_after_it_ends(fake_time, ana, ben, duel):
    played(ana, ben)
    closed = ana.host({"open": True})
    ana.post(f"matches/{closed['id']}/concede/")
    for minutes, archived in ((59, 0), (1, 1)):
        fake_time.traveller.shift(timedelta(minutes=minutes))
        packing.pack_some()
        packing.pack_some()
        assert Archive.objects.count() == archived
    assert packing.due_matches() == []
    assert {str(move.match_id) for move in Move.objects.all()} == {duel["id"]}


def test_packing_stops_after_one_match_while_a_person_waits_for_a_bot(fake_time, ana, ben):
    for _ in range(3):
        played(ana, ben)
    fake_time.traveller.shift(timedelta(hours=1))
    ana.host({"bot": "random"})
    packing.pack_some()
    assert Archive.objects.count() == 1


def test_rows_stay_unless_the_archive_gives_them_all_back(ana, ben, monkeypatch, caplog):
    match, _, _ = played(ana, ben)
    pack, rows = archives.pack, stored(match)[2]
    monkeypatch.setattr(archives, "pack", lambda moves, states: pack(moves, sorted(states)[::-1]))
    assert not packing.pack(UUID(match["id"]))
    assert (stored(match)[2], Archive.objects.exists()) == (rows, False)
    assert "differs from its rows" in caplog.text
    assert packing.due_matches(timedelta()) == []


def test_packing_that_is_cut_off_is_done_again(ana, ben, monkeypatch):
    match, _, _ = played(ana, ben)
    before, replace_rows = stored(match), packing._replace_rows

    def cut_off(match, data):
        replace_rows(match, data)
        raise OperationalError

    with monkeypatch.context() as failing:
        failing.setattr(packing, "_replace_rows", cut_off)
        with pytest.raises(OperationalError):
            packing.pack(UUID(match["id"]))
    assert stored(match) == before
    assert packing.pack(UUID(match["id"]))


def test_a_reader_who_loaded_the_match_before_it_was_packed_finds_the_archive(ana, ben):
    played(ana, ben)
    early = Match.objects.get()
    moves = history.moves_of(early)
    packing.pack(early.id)
    assert history.moves_of(early) == moves != []


def test_a_stream_resumes_into_a_match_that_has_since_been_packed(fake_time, ana, ben, duel):
    last = read(ana, "matches/stream/")[-1].id
    fake_time.wait(minutes=1)
    ana.play(duel, "Keep")
    ben.post(f"matches/{duel['id']}/concede/")
    fake_time.wait(hours=2)
    before = [(m.id, m.data) for m in read(ana, "matches/stream/", last)]
    assert packing.pack(UUID(duel["id"]))
    assert [(m.id, m.data) for m in read(ana, "matches/stream/", last)] == before
    assert "event" in [data["type"] for _, data in before]


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: data[:40] + b"?!" + data[42:], lambda _: b""]
)
def test_a_damaged_archive_spoils_one_history_and_says_so(fake_time, ana, ben, duel, damage):
    last = read(ana, "matches/stream/")[-1].id
    fake_time.wait(minutes=1)
    (bad, _, _), (good, _, _) = played(ana, ben), played(ana, ben)
    before = history_of(ana, good)
    for match in (bad, good):
        packing.pack(UUID(match["id"]))
    spoilt = Archive.objects.filter(match=bad["id"])
    spoilt.update(data=damage(bytes(spoilt.get().data)))
    for part in ("events", "replay", "export"):
        assert ana.refusal("get", f"matches/{bad['id']}/{part}/") == (409, "history_damaged")
    assert ana.look(bad)["result"]["winner"] == 0
    assert "history is damaged" in browser_of(ana).get(f"/matches/{bad['id']}/").text
    assert history_of(ana, good) == before
    assert len(ana.post("accounts/me/export/", password=PASSWORD)["matches"]) == 3
    assert good["id"] in str(read(ana, "matches/stream/", last))
