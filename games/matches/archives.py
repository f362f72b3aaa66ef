"""The format in which a finished match's moves are packed. docs/upgrading.md describes it."""

import logging
from collections.abc import Iterable, Sequence
from datetime import datetime
from itertools import islice
from typing import TypeVar

import msgspec
import zstandard
from msgspec import Struct

from core.api.errors import Conflict

logger = logging.getLogger(__name__)

VERSION = 1
STATES_IN_A_BLOCK = 256
"""A replay step unpacks one block, however long the match was."""
LEVEL = 9

T = TypeVar("T")


class PastMove(Struct, array_like=True, frozen=True):
    """A `Move` without its state."""

    number: int
    actor: str
    seat: int | None
    prompt_serial: int | None
    picks: list[str] | None
    last_seq: int
    log: bytes | None
    created_at: datetime


class DamagedHistory(Conflict):
    def __init__(self, cause: object) -> None:
        detail = "This match's history is damaged. Its result stands. Please tell an operator."
        super().__init__("history_damaged", detail)
        logger.error("A match's archive cannot be read: %s", cause)


class _Parts(Struct, array_like=True):
    version: int
    moves: bytes
    blocks: list[bytes]


def pack(moves: Sequence[PastMove], states: Iterable[bytes]) -> bytes:
    compressor = zstandard.ZstdCompressor(LEVEL, write_checksum=True)
    left, blocks = iter(states), []
    while block := list(islice(left, STATES_IN_A_BLOCK)):
        blocks.append(compressor.compress(msgspec.msgpack.encode(block)))
    packed_moves = compressor.compress(msgspec.msgpack.encode(moves))
    return msgspec.msgpack.encode(_Parts(VERSION, packed_moves, blocks))


class Unpacked:
    """An archive that is being read. Any part of that may raise `DamagedHistory`."""

    def __init__(self, data: bytes) -> None:
        try:
            self._parts = msgspec.msgpack.decode(data, type=_Parts)
        except msgspec.DecodeError as error:
            raise DamagedHistory(error) from error
        if self._parts.version != VERSION:
            raise DamagedHistory(f"It has format {self._parts.version}, and not {VERSION}.")
        self.moves = _unpack(self._parts.moves, list[PastMove])
        self._block: tuple[int, list[bytes]] = -1, []

    def state_after(self, number: int) -> bytes:
        block, place = divmod(number - 1, STATES_IN_A_BLOCK)
        if self._block[0] != block:
            self._block = block, _unpack(b"".join(self._parts.blocks[block:][:1]), list[bytes])
        return self._block[1][place]


def _unpack(frame: bytes, kind: type[T]) -> T:
    try:
        # As a stream, since a damaged frame may claim any size.
        data = zstandard.ZstdDecompressor().decompressobj().decompress(frame)
        return msgspec.msgpack.decode(data, type=kind)
    except (zstandard.ZstdError, msgspec.DecodeError) as error:
        raise DamagedHistory(error) from error
