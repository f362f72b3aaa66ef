"""A state as bytes: two bytes of format version, then MessagePack."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

import msgspec

from games.engine.state import State

S = TypeVar("S", bound=State)

Upgrade = Callable[[dict[str, Any]], None]
"""Rewrites a decoded snapshot, in place, from one format version to the next."""


class SnapshotTooNew(Exception):
    """A later release of Bellpost wrote this snapshot."""


def dump(state: State, upgrades: Sequence[Upgrade]) -> bytes:
    version = len(upgrades) + 1
    return version.to_bytes(2) + msgspec.msgpack.encode(msgspec.structs.replace(state, names=()))


def load(data: bytes, state_type: type[S], upgrades: Sequence[Upgrade]) -> S:
    version, body, newest = int.from_bytes(data[:2]), data[2:], len(upgrades) + 1
    if version > newest:
        raise SnapshotTooNew(f"The snapshot has format {version}; this release reads {newest}.")
    if version < newest:
        fields = msgspec.msgpack.decode(body)
        for upgrade in upgrades[version - 1 :]:
            upgrade(fields)
        body = msgspec.msgpack.encode(fields)
    state: S = _decoder(state_type).decode(body)
    return state


@cache
def _decoder(state_type: type) -> msgspec.msgpack.Decoder[Any]:
    return msgspec.msgpack.Decoder(state_type)
