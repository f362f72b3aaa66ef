"""Laying out what a seat sees and is asked as one vector of a fixed length."""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.ai.picking import PAGE, Picking
from games.engine.observing import REMEMBERED, Observer, packer
from games.engine.prompts import Option
from games.engine.state import State

Vector = NDArray[np.float32]

MOST_CARDS = 160
PROMPT_COLUMNS = ("kind", "min", "max", "picked", "window", "first_option")
OPTION_COLUMNS = (
    *("verb", "key", "card", "target_card", "target_seat", "target_row", "target_boss"),
    *("amount", "max_times", "picked"),
)
_BYTES = 4
_pack_prompt, _pack_option = packer(PROMPT_COLUMNS), packer(OPTION_COLUMNS)


class Encoder:
    """For one seat."""

    def __init__(self, observer: Observer[Any, Any]) -> None:
        self.observer = observer
        parts = {
            "table": (1, observer.table_columns),
            "players": (len(observer.clockwise), observer.player_columns),
            "cards": (MOST_CARDS, observer.card_columns),
            "prompt": (1, PROMPT_COLUMNS),
            "options": (PAGE, OPTION_COLUMNS),
        }
        self.columns = {name: columns for name, (_, columns) in parts.items()}
        self.size, self._spans = 0, {}
        for name, (rows, columns) in parts.items():
            self._spans[name] = (self.size, self.size + rows * len(columns))
            self.size += rows * len(columns)
        self._prompt_at = self._spans["prompt"][0] * _BYTES
        self._seen = b""
        self._picking: Picking | None = None
        self._option = lru_cache(REMEMBERED)(self._pack_option)

    def split(self, vector: Vector) -> dict[str, Vector]:
        return {
            name: vector[..., start:end].reshape(*vector.shape[:-1], -1, len(self.columns[name]))
            for name, (start, end) in self._spans.items()
        }

    def encode(self, state: State, picking: Picking | None) -> Vector:
        data, at = bytearray(self.size * _BYTES), self._prompt_at
        # The table stands still between the picks of one answer.
        if picking is None or picking is not self._picking:
            self._seen, self._picking = self.observer.observe(state)[:at], picking
        data[: len(self._seen)] = self._seen
        if picking is None:
            return np.frombuffer(data, np.float32)
        prompt, first, picked = picking.prompt, picking.first, picking.picked
        kind = self.observer.kinds.get(prompt.kind, 0)
        asked = _pack_prompt(kind, prompt.min, prompt.max, len(picked), prompt.window, first)
        asked += b"".join(map(self._option, prompt.options[first : first + PAGE]))
        data[at : at + len(asked)] = asked
        vector = np.frombuffer(data, np.float32)
        for place in picked:
            if first <= place < first + PAGE:
                vector[
                    self._spans["options"][0] + (place - first + 1) * len(OPTION_COLUMNS) - 1
                ] += 1
        return vector

    def _pack_option(self, option: Option) -> bytes:
        observer, (sort, _, number) = self.observer, (option.target or "").partition(":")
        return _pack_option(
            observer.verbs.get(option.verb, 0),
            observer.keys[option.key] if option.key else 0,
            option.card or 0,
            int(number) if sort == "card" else 0,
            observer.places[int(number)] if sort == "seat" else 0,
            int(number) if sort == "row" else -1,
            sort == "boss",
            option.amount or 0,
            option.max_times,
            0,
        )
