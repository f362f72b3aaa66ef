"""The bytes that a finished match takes on PostgreSQL, and the time to open a step of its replay.

The `normal` bot chooses for two people. The same matches are then measured three ways: with a whole
state in each move's row, as release 1.0.0 stored them, with deltas, and packed.
"""

import argparse
import time
from random import Random
from statistics import median
from uuid import UUID

from django.db import connection

from benchmarks.databases import copy_database, django_on_postgres

TABLES = ("games_match", "games_seat", "games_move", "games_notice", "games_archive")


def play(game: str, number: int) -> UUID:
    from accounts.models import User
    from decks.selectors import starter_decks
    from games.engine.sight import Sight
    from games.matches import due_work, moves, seating
    from games.matches.loaded import LoadedMatch
    from games.registry import GAMES

    ana, ben = (User.objects.get_or_create(username=name)[0] for name in ("Ana", "Ben"))
    random, mode = Random(number), next(iter(GAMES[game].language.modes), "")
    own, other = random.sample(list(starter_decks(game, mode)), 2)
    guest = [seating.Opponent(user="Ben")]
    match_id = seating.create_match(ana, game=game, deck=own.id, opponents=guest).match.id
    loaded: LoadedMatch = seating.join_match(ben, match_id, other.id)
    while not loaded.match.is_over:
        if seat := next((seat for seat in loaded.seats if seat.awaits_person), None):
            assert seat.user is not None
            sight = Sight(loaded.rules, loaded.state, loaded.prompts[seat.number], random)
            picks = GAMES[game].bots["normal"](sight)
            loaded = moves.make_move(seat.user, match_id, seat.prompt_id, picks)
        else:
            due_work.advance(match_id)
            loaded = LoadedMatch.read(match_id)
    return match_id


def stored_bytes() -> int:
    """With indexes, and with no dead rows."""
    with connection.cursor() as cursor:
        cursor.execute(f"VACUUM FULL {', '.join(TABLES)}")
        cursor.execute(
            "SELECT sum(pg_total_relation_size(t)) FROM unnest(%s::text[]) t", [list(TABLES)]
        )
        return int(cursor.fetchone()[0])


def store_whole_states() -> None:
    from games.matches import history, storage
    from games.models import Match, Move

    for match in Match.objects.all():
        rows = list(match.moves.order_by("number"))
        states = list(history.states_after(match, [row.number for row in rows]))
        for row, state in zip(rows, states, strict=True):
            assert state is not None
            row.snapshot = storage.compress(state)
        Move.objects.bulk_update(rows, ["snapshot"], 100)


def step_times(ids: list[UUID]) -> str:
    from games.matches.loaded import LoadedMatch
    from games.reading.history.replay import steps_after

    times = []
    for match_id in ids:
        for tenth in range(10):
            began, loaded = time.perf_counter(), LoadedMatch.read(match_id)
            [_] = steps_after(loaded, None, loaded.match.event_count * tenth // 10, 1)
            times.append(1_000 * (time.perf_counter() - began))
    return f"a step opens in {median(times):.1f} ms, and in {max(times):.0f} at most"


def measure(game: str, matches: int) -> None:
    from games.matches import packing
    from games.models import Move

    copy_database(game)
    empty, ids = stored_bytes(), [play(game, number) for number in range(matches)]
    print(f"{game}: {matches} matches of {Move.objects.count() / matches:.0f} moves")
    sizes, times = {"deltas": stored_bytes()}, {"deltas": step_times(ids)}
    store_whole_states()
    sizes["whole states"], times["whole states"] = stored_bytes(), step_times(ids)
    began = time.perf_counter()
    assert all(map(packing.pack, ids))
    print(f"  Packing takes {1_000 * (time.perf_counter() - began) / matches:.0f} ms a match")
    sizes["packed"], times["packed"] = stored_bytes(), step_times(ids)
    for name in ("whole states", "deltas", "packed"):
        size, ratio = sizes[name] - empty, (sizes["whole states"] - empty) / (sizes[name] - empty)
        print(f"  {name:<13}{size / matches / 1_000:6.1f} KB, 1/{ratio:.1f}; {times[name]}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=60, help="of each game")
    options = parser.parse_args()
    with django_on_postgres():
        from games.registry import GAMES

        for game in GAMES:
            measure(game, options.matches)


if __name__ == "__main__":
    main()
