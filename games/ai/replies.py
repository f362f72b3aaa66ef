"""A match in memory as the API would send it, and the API's reply as the engine's types."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from games.engine.clocks.presets import USUAL_CLOCK
from games.engine.prompts import Prompt
from games.engine.rules import AnyRules, View
from games.engine.state import Outcome

Json = dict[str, Any]

NO_ID = "00000000-0000-0000-0000-000000000000"
_LONG_AGO, _NEVER = "2000-01-01T00:00:00Z", "9999-01-01T00:00:00Z"

_SERVERS_OWN = {
    "title": "",
    "public": False,
    "rated": False,
    "hints": False,
    "can_undo": False,
    "release": 0,
    "release_id": NO_ID,
    "clock": USUAL_CLOCK,
    "pause": None,
    "last_seq": 0,
    "last_notice": 0,
    "rematch": None,
    "tournament": None,
    "verdict": None,
    "seed_hash": "",
    "seed": None,
    "created_at": _LONG_AGO,
    "started_at": _LONG_AGO,
    "expires_at": None,
}
"""Stand-ins for what only a server has, so that a program which reads them runs offline too."""
_SEATS_OWN = {
    "status": "taken",
    "user": None,
    "bot": None,
    "bot_account": False,
    "deadline": None,
    "clock": {
        "bank_seconds": USUAL_CLOCK.bank_seconds,
        "responding": False,
        "missed_turns": 0,
        "vacation_until": None,
        "pause_until": None,
    },
    "entropy": None,
    "invitation": None,
    "rating": None,
    "offers_draw": False,
}


def as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def prompt_fields(prompt: Prompt, serial: int) -> Json:
    """Those of the API's prompt, but for its deadline."""
    shown = ("kind", "text", "min", "max", "options", "default", "cancel", "window")
    return {"id": f"{prompt.seat}-{serial}", **{name: getattr(prompt, name) for name in shown}}


def prompt_reply(prompt: Prompt, serial: int) -> Json:
    reply: Json = as_json(prompt_fields(prompt, serial) | {"deadline": _NEVER})
    return reply


def read_prompt(reply: Mapping[str, Any], seat: int) -> Prompt:
    return msgspec.convert({**reply, "seat": seat}, Prompt)


@dataclass(frozen=True)
class Heading:
    """What stays the same all through a match. `decks` has each seat's deck's name, if known."""

    id: str
    rules: AnyRules
    decks: Sequence[str | None]

    def reply(self, view: View, seat: int, prompt: Json | None, outcome: Outcome | None) -> Json:
        players = view.players  # type: ignore[attr-defined]
        seats = [
            {
                **_SEATS_OWN,
                "seat": player.seat,
                "name": player.name,
                "deck": self.decks[seat] if player.seat == seat else None,
                "eliminated": getattr(player, "eliminated", False),
            }
            for player in players
        ]
        reply: Json = as_json(
            {
                **_SERVERS_OWN,
                "id": self.id,
                "game": self.rules.language.game,
                "mode": self.rules.mode,
                "options": self.rules.options,
                "status": "finished" if outcome else "active",
                "finished_at": _LONG_AGO if outcome else None,
                "result": outcome,
                "seat": seat,
                "seats": seats,
                "my_turn": prompt is not None,
                "round": view.round,
                "view": view,
            }
        )
        return reply | {"prompt": prompt}
