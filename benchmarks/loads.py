"""What the large account of `fair_shares` does over HTTP, in a process of the lowest priority.

Each load is so many connections, each of which calls again as soon as it is answered, or as soon as
`Retry-After` allows.
"""

import os
import threading
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from random import choice
from typing import Any

import httpx

from tests.harness.player import PASSWORD, Json


@dataclass
class Account:
    url: str
    headers: dict[str, str]
    cookies: dict[str, str]
    name: str
    match: Json
    """One of its open matches, all of which stand alike."""
    open_matches: list[str]
    finished_match: str


class Caller:
    def __init__(self, account: Account) -> None:
        self.account, self.statuses = account, Counter[int]()
        self.http = httpx.Client(
            base_url=f"{account.url}/api/v1/",
            headers=account.headers,
            cookies=account.cookies,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=None),
            timeout=None,
            trust_env=False,
        )

    def call(self, method: str, path: str, **request: Any) -> None:
        with self.http.stream(method, path, **request) as reply:
            self.statuses[reply.status_code] += 1
            for _ in reply.iter_raw():
                pass
        time.sleep(int(reply.headers.get("Retry-After", 0)))

    def page(self, path: str) -> None:
        self.call("GET", self.account.url + path)

    def any_match(self, *, to_move_in: bool = False) -> str:
        """Moves are made in half of them, so that the prompt stays open in the rest."""
        return f"matches/{choice(self.account.open_matches[to_move_in::2])}/"

    def answer(self) -> Json:
        prompt = self.account.match["prompt"]
        return {"prompt": prompt["id"], "picks": prompt["default"]}


def streams(caller: Caller) -> None:
    caller.call("GET", "matches/stream/")


def exports(caller: Caller) -> None:
    caller.call("POST", "accounts/me/export/", json={"password": PASSWORD})


def imports(caller: Caller) -> None:
    misspelt = "\n".join(f"1 Parrish Wachman {number}" for number in range(800))
    caller.call("POST", "decks/import/", json={"game": "clamor", "text": misspelt, "dry_run": True})


def previews(caller: Caller) -> None:
    caller.call("POST", f"{caller.any_match()}preview/", json=caller.answer())
    caller.call("GET", caller.any_match() + choice(["hint/", "recap/", "board/"]))


def pictures(caller: Caller) -> None:
    caller.call("GET", f"{caller.any_match()}board/?format=png")


def pages(caller: Caller) -> None:
    profile = f"/players/{caller.account.name}/"
    others = ["/matches/", profile, "/learn/clamor/1/", "/tournaments/", "/api/v1/matches/"]
    caller.page(choice([f"/{caller.any_match()}", *others]))


def history(caller: Caller) -> None:
    part = choice(["export/", "export/decisions/", "replay/", "report/"])
    caller.call("GET", f"matches/{caller.account.finished_match}/{part}")


def studio(caller: Caller) -> None:
    card = {"key": "parish-watchman", "rules_text": "When this enters, you draw 2 cards.\n" * 6}
    caller.call("POST", "studio/clamor/preview/", json=card)
    caller.page("/admin/studio/clamor/print/?copies=4")


def card_files(caller: Caller) -> None:
    rows = (f"Hound {n},Creature,2F,2/2,When this enters draw {n % 9} cards." for n in range(500))
    sheet = "\n".join(["Name,Type,Cost,P/T,Text", *rows])
    form = {"partial": True, "dry_run": True}
    caller.call("POST", "studio/clamor/import/", data=form, files={"file": sheet.encode()})
    caller.call("GET", "studio/clamor/export/?format=xlsx")


def moves(caller: Caller) -> None:
    """Most are repeats, which lock the match and reply with it as a new move does."""
    caller.call("POST", f"{caller.any_match(to_move_in=True)}moves/", json=caller.answer())


LOADS: dict[str, tuple[Callable[[Caller], None] | None, int]] = {
    "streams": (streams, 100),
    "exports": (exports, 8),
    "imports": (imports, 32),
    "previews": (previews, 32),
    "pictures": (pictures, 32),
    "pages": (pages, 32),
    "history": (history, 32),
    "studio": (studio, 32),
    "card-files": (card_files, 32),
    "moves": (moves, 32),
    # These are work for the workers, which `LargeAccount` puts in the database.
    "bots": (None, 0),
    "bots-alone": (None, 0),
    "playtests": (None, 0),
    "deliveries": (None, 0),
    "timeouts": (None, 0),
}


def keep_calling(load: str, account: Account, parent: Connection) -> None:
    """Says when it has begun. When the parent asks, it gives the replies' statuses and ends."""
    caller, (call, connections) = Caller(account), LOADS[load]

    def keep_on() -> None:
        while call:
            with suppress(httpx.TransportError):
                call(caller)

    os.nice(19)
    for _ in range(connections):
        threading.Thread(target=keep_on, daemon=True).start()
    parent.send("begun")
    parent.recv()
    parent.send(dict(caller.statuses))
    os._exit(0)
