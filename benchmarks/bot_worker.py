"""The most memory that the bots' worker uses while `hard` plays each game under `serve`. Linux."""

import re
import tempfile
from pathlib import Path
from random import Random

import psutil

from games.registry import GAMES
from tests.harness.player import Player, play_to_the_end
from tests.harness.server import Server


def peak_megabytes(server: Server) -> float:
    children = psutil.Process(server.process.pid).children()
    [worker] = [child for child in children if "bots" in " ".join(child.cmdline())]
    [kibibytes] = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{worker.pid}/status").read_text())
    return int(kibibytes) * 1024 / 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        player = Player(server.url)
        for game in GAMES:
            match = player.host(game, {"bot": "hard"})
            match = play_to_the_end([player], match, Random(0))
            ending = f"{match['result']['reason']} in round {match['round']}"
            print(f"{game}, {ending}: at most {peak_megabytes(server):.0f} MB so far")
        if "playing the default" in server.output():
            raise RuntimeError(f"A bot failed:\n{server.output()}")


if __name__ == "__main__":
    main()
