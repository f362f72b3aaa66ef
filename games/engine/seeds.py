"""Committing to a seed, and mixing players' entropy into it. docs/fair-shuffle.md fixes both."""

from collections.abc import Iterable
from hashlib import sha256


def commitment(seed: bytes) -> str:
    return sha256(seed).hexdigest()


def mixed(seed: bytes, entropies: Iterable[str]) -> bytes:
    """The seed of the dice. Hashing each seat's words apart keeps them from running together."""
    return sha256(seed + b"".join(sha256(words.encode()).digest() for words in entropies)).digest()
