"""How long a move takes on the embedded default, and how much memory `serve` idles in.

Two people play whole matches of each game over HTTP. Each move is followed by a request for
`/healthz`, the least that the server can be asked, as a yardstick.
"""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from games.registry import GAMES
from tests.harness.player import Player, any_answer, next_to_move
from tests.harness.server import Server

MOVES = 600
SETTLE_SECONDS = 5


def time_moves(server: Server, game: str, mode: str | None) -> tuple[list[float], list[float]]:
    """Milliseconds for each move, and for the health check after it."""
    players, random = (Player(server.url), Player(server.url)), Random(0)
    moves: list[float] = []
    checks: list[float] = []
    while len(moves) < MOVES:
        match = players[1].join(players[0].host(game, {"open": True}, mode=mode))
        player, match = next_to_move(players, match)
        while match["status"] == "active":
            picks = any_answer(match["prompt"], random)
            began = time.perf_counter()
            reply = player.send(match, picks)
            moved = time.perf_counter()
            player.http.get(f"{server.url}/healthz").raise_for_status()
            checks.append(1_000 * (time.perf_counter() - moved))
            moves.append(1_000 * (moved - began))
            if not (match := reply.raise_for_status().json())["prompt"]:
                player, match = next_to_move(players, match)
    return moves, checks


def idle_megabytes(server: Server) -> float:
    """The sum of every process's resident set, so shared pages count once for each."""
    time.sleep(SETTLE_SECONDS)
    supervisor = psutil.Process(server.process.pid)
    processes = [supervisor, *supervisor.children(recursive=True)]
    return sum(process.memory_info().rss for process in processes) / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        print(f"Idle after starting: {idle_megabytes(server):.0f} MB")
        for game in GAMES:
            modes: tuple[str | None, ...] = GAMES[game].language.modes or (None,)
            for mode in modes:
                moves, checks = time_moves(server, game, mode)
                print(
                    f"{game} {mode or ''}".ljust(20),
                    f"{len(moves)} moves, median {median(moves):.1f} ms,",
                    f"p99 {quantiles(moves, n=100)[98]:.1f} ms,",
                    f"{median(moves) / median(checks):.1f} times a health check",
                )
        print(f"Idle after playing: {idle_megabytes(server):.0f} MB")


if __name__ == "__main__":
    main()
