"""How often each script of a game's bench beats `normal` and `hard`, with the 95% interval.

It fails if a script wins more than a level may lose. A seed gives the same figures on any machine.
"""

from argparse import ArgumentParser
from itertools import product

from decks.studio.estimates import share
from games.registry import GAMES
from games.simulation.bench import script_wins
from games.simulation.plan import Simulation

MOST_WINS = {"normal": 0.4, "hard": 0.25}
SCRIPTS = sorted({name for game in GAMES.values() for name in game.bench})


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--game", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--mode", help="default: each of the game's modes")
    parser.add_argument("--level", nargs="+", choices=MOST_WINS, default=MOST_WINS)
    parser.add_argument("--script", nargs="+", choices=SCRIPTS, default=SCRIPTS)
    parser.add_argument("--duels", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    runs = [
        Simulation(key, mode, (script, level), asked.seed)
        for key in asked.game
        for mode, level, script in product(
            GAMES[key].language.modes or [None], asked.level, GAMES[key].bench
        )
        if script in asked.script and asked.mode in (None, mode)
    ]
    if not runs or asked.duels < 1:
        parser.error("that leaves no duel to play")
    gamed = [run for run in runs if _measure(run, asked.duels) > MOST_WINS[run.bots[1]]]
    if gamed:
        raise SystemExit(f"Won too often: {'; '.join(map(_title, gamed))}.")


def _measure(run: Simulation, duels: int) -> float:
    wins = sum(script_wins(run, number) for number in range(duels))
    rate = share(wins, duels)
    interval = f"{100 * rate.low:.1f}-{100 * rate.high:.1f}"
    print(f"{_title(run)}: {wins} of {duels}, {rate.value:.1%} ({interval})", flush=True)
    return rate.value


def _title(run: Simulation) -> str:
    return f"{run.mode or run.game}, {' against '.join(run.bots)}"


if __name__ == "__main__":
    main()
