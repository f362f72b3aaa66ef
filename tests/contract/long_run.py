"""Many random matches, for a run by hand: `python -m tests.contract.long_run clamor 1000`.

They go round the game's modes, table sizes and options. Each must end, and at a few stops its state
must survive saving, hold every card, and give every viewer a view.
"""

import argparse
import itertools
import sys
import traceback
from collections import Counter

from games.registry import GAMES
from tests.contract.tables import TABLES, RandomMatch

CHECKED_ONE_IN = 200


def check(match):
    rules, state = match.rules, match.state
    assert rules.load(rules.dump(state), state.names) == state
    for viewer in match.viewers:
        rules.view(state, viewer)
    for seat in state.living():
        assert rules.census(state, seat) == match.brought(seat)


def play(game, mode, seats, options, seed):
    match = RandomMatch(game, mode, seats, seed, options)
    match.guide = None
    for number in itertools.count(seed):
        if match.state.outcome:
            break
        if number % CHECKED_ONE_IN == 0:
            check(match)
        match.play(match.state, *match.choose())
    check(match)
    return match.state.outcome.reason


def every_setting(game):
    options_type = GAMES[game].rules.options_type
    offers = options_type.offers()
    for table in (table for table in TABLES if table[0] == game):
        for values in itertools.product(*(offer.choices for offer in offers)):
            chosen = {offer.name: value for offer, value in zip(offers, values, strict=True)}
            yield (*table, options_type.read(chosen))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("matches", type=int)
    parser.add_argument("--first-seed", type=int, default=0)
    given, endings = parser.parse_args(), Counter()
    settings = list(every_setting(given.game))
    for seed in range(given.first_seed, given.first_seed + given.matches):
        setting = settings[seed % len(settings)]
        try:
            endings[play(*setting, seed)] += 1
        except Exception:
            endings["failed"] += 1
            print(f"Seed {seed}, {setting}: {traceback.format_exc()}", flush=True)
    print(f"{endings.total():,} matches in {len(settings)} settings: {dict(endings)}")
    sys.exit(bool(endings["failed"]))


if __name__ == "__main__":
    main()
