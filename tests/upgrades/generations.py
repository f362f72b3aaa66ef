"""What is frozen. Each generation is a folder that is written once and never changed."""

import gzip
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

FROZEN = Path(__file__).parent / "frozen"
DATABASE = "database.zip"
KNOWN = "known.json.gz"
SNAPSHOTS = "snapshots.json.gz"
SUMS = "SHA256SUMS"


class Position(msgspec.Struct):
    """`asked` and `census` are what the release that froze it made of the snapshot."""

    own_cards: list[Any]
    mode: str | None
    options: dict[str, Any]
    names: list[str]
    snapshot: bytes
    asked: list[tuple[int, str]]
    census: dict[int, dict[str, int]]


class Positions(msgspec.Struct):
    """Of one game, with the cards that they were played with."""

    cards: list[Any]
    positions: list[Position]


def generations():
    return sorted(folder for folder in FROZEN.glob("*") if folder.is_dir())


def write(path, value):
    path.write_bytes(gzip.compress(msgspec.json.encode(value), mtime=0))


def read(path, shape=Any):
    return msgspec.json.decode(gzip.decompress(path.read_bytes()), type=shape)


def sums_of(folder):
    """As `sha256sum` would print them."""
    files = (folder / name for name in (DATABASE, KNOWN, SNAPSHOTS))
    return "".join(f"{sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
