"""A move's state, stored as its difference from the state before.

A delta is a zstd frame whose dictionary is the earlier state. A whole state is zlib's format, as
every move's was in release 1.0.0, and their first bytes tell the two apart.
"""

import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress

import zstandard

WHOLE_EVERY = 32
"""Bounds the rows that are read for one state, and the states that one damaged row spoils."""


def last_whole(number: int) -> int:
    """The latest move, up to this one, whose state is always stored whole."""
    return number - (number - 1) % WHOLE_EVERY


def delta(before: bytes, after: bytes) -> bytes:
    compressor = zstandard.ZstdCompressor(1, _dictionary(before), write_checksum=True)
    return compressor.compress(after)


def restore(stored: Iterable[bytes]) -> Iterator[bytes | None]:
    """The states of consecutive moves, with None for each that cannot be restored."""
    state = None
    for data in stored:
        before, state = state, None
        with suppress(zlib.error, zstandard.ZstdError):
            if not data.startswith(zstandard.FRAME_HEADER):
                state = zlib.decompress(data)
            elif before is not None:
                # As a stream, since a damaged frame may claim any size.
                stream = zstandard.ZstdDecompressor(_dictionary(before)).decompressobj()
                restored = stream.decompress(data)
                state = restored if stream.eof else None
        yield state


def _dictionary(state: bytes) -> zstandard.ZstdCompressionDict:
    return zstandard.ZstdCompressionDict(state, zstandard.DICT_TYPE_RAWCONTENT)
