"""The other players of `fair_shares`, who play at a steady pace and time what they wait for."""

import json
import multiprocessing
import ssl
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from random import Random
from typing import Any, Self

import trustme

from tests.harness.player import Json, Player, any_answer, next_to_move, seconds_clock
from tests.harness.processes import HOST, eventually
from tests.harness.streams import Stream

Times = dict[str, list[float]]
"""Milliseconds, by measure."""

MEASURES = ("moves", "pushes", "bot replies", "webhooks", "timeouts")
MOVE_PAUSE_SECONDS = 0.08
TABLE_PAUSE_SECONDS = 0.3
"""Pauses are drawn at random up to twice as long, so that no player keeps step with a load."""


class Receiver:
    """An HTTPS server for webhooks, in a process of its own. It reports calls to `/timed`."""

    def __init__(self, folder: Path) -> None:
        authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority = str(folder / "authority.pem")
        authority.cert_pem.write_to_path(self.authority)
        authority.issue_cert(HOST).configure_cert(tls)
        context = multiprocessing.get_context("fork")
        self.calls = calls = context.Queue()

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(int(self.headers["Content-Length"]))
                if self.path == "/timed":
                    calls.put((json.loads(body)["data"]["match"]["id"], time.perf_counter()))
                self.send_response(204)
                self.end_headers()

            def log_message(self, format: str, *args: Any) -> None:
                pass

        server = ThreadingHTTPServer((HOST, 0), Handler)
        server.socket.listen(100)
        server.socket = tls.wrap_socket(server.socket, True, do_handshake_on_connect=False)
        self.url = f"https://{HOST}:{server.server_port}"
        self._process = context.Process(target=server.serve_forever, daemon=True)

    def __enter__(self) -> Self:
        self._process.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()


class Bystanders:
    def __init__(self, url: str, receiver: Receiver) -> None:
        self.pair = (Player(url), Player(url))
        self.newcomer, self.absent = Player(url), Player(url)
        self.newcomer.post("webhooks/", url=f"{receiver.url}/timed", types=["match.ended"])
        self.deck, self.receiver = self.newcomer.starter_deck("clamor"), receiver
        self.random = Random(0)

    def play(self, seconds: float, times: Times) -> None:
        ends = time.perf_counter() + seconds
        with ThreadPoolExecutor() as pool:
            parts = (self._duel, self._meet_bots, self._run_out_of_time)
            for part in [pool.submit(part, ends, times) for part in parts]:
                part.result()

    def _pause(self, seconds: float) -> None:
        time.sleep(self.random.uniform(0, 2 * seconds))

    def _duel(self, ends: float, times: Times) -> None:
        """A push runs from sending a move to a stream's showing it."""
        host, guest = self.pair
        while time.perf_counter() < ends:
            match = guest.join(host.host("clamor", {"open": True}, deck=self.deck))
            with Stream(guest.http, f"matches/{match['id']}/stream/") as stream:
                mover, match = next_to_move(self.pair, match)
                while match["status"] == "active" and time.perf_counter() < ends:
                    self._pause(MOVE_PAUSE_SECONDS)
                    picks, began = any_answer(match["prompt"], self.random), time.perf_counter()
                    reply = mover.send(match, picks)
                    times["moves"].append(_since(began))
                    if (seq := reply.raise_for_status().json()["last_seq"]) > match["last_seq"]:
                        stream.match(lambda shown: shown["last_seq"] >= seq, 120)
                        times["pushes"].append(1_000 * (stream.heard[-1].at - began))
                    mover, match = next_to_move(self.pair, match)

    def _meet_bots(self, ends: float, times: Times) -> None:
        """From asking for a table to its bot's first answer, and from conceding to the webhook."""
        player, conceded = self.newcomer, {}
        while time.perf_counter() < ends:
            began = time.perf_counter()
            match = player.host("clamor", {"bot": "easy"}, deck=self.deck)
            player.get(f"matches/{match['id']}/events/", after=match["last_seq"], wait=50)
            times["bot replies"].append(_since(began))
            self._pause(TABLE_PAUSE_SECONDS / 2)
            conceded[match["id"]] = time.perf_counter()
            player.post(f"matches/{match['id']}/concede/")
            self._pause(TABLE_PAUSE_SECONDS / 2)
        while conceded:
            match_id, at = self.receiver.calls.get(timeout=120)
            times["webhooks"].append(1_000 * (at - conceded.pop(match_id)))

    def _run_out_of_time(self, ends: float, times: Times) -> None:
        """From a deadline to its enforcement. Tables stop coming early, to end within the round."""
        clock = seconds_clock(1, on_timeout="forfeit", vacation=False)
        tables: list[Json] = []
        while not tables or time.perf_counter() < ends - 1.5:
            tables.append(self.absent.host("clamor", {"bot": "easy"}, deck=self.deck, clock=clock))
            self._pause(TABLE_PAUSE_SECONDS)
        time.sleep(max(0, ends - time.perf_counter()))
        times["timeouts"] += map(self._lateness, tables)

    def _lateness(self, match: Json) -> float:
        ended = eventually(lambda: self.absent.look(match)["finished_at"], "a timeout", 120)
        late = datetime.fromisoformat(ended) - datetime.fromisoformat(match["seats"][0]["deadline"])
        return 1_000 * late.total_seconds()


def _since(began: float) -> float:
    return 1_000 * (time.perf_counter() - began)
