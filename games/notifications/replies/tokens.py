"""The token in a reply address. It is signed, so nothing is stored and it never expires."""

import base64
import hashlib
import re
from dataclasses import dataclass

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac

from games.matches.loaded import LoadedMatch
from games.models import Seat

IN_AN_ADDRESS = re.compile(r"\+([a-z2-7]{40})@", re.IGNORECASE)
"""Base 32, since mail servers may change an address's letter case."""
_SEAT_BYTES, _SIGNATURE_BYTES = 5, 15


@dataclass(frozen=True)
class Token:
    seat_id: int
    asked: bytes
    signature: bytes

    @staticmethod
    def parse(text: str) -> "Token":
        data = base64.b32decode(text, casefold=True)
        seat, asked = data[:_SEAT_BYTES], data[_SEAT_BYTES:-_SIGNATURE_BYTES]
        return Token(int.from_bytes(seat), asked, data[-_SIGNATURE_BYTES:])

    def __str__(self) -> str:
        data = self.seat_id.to_bytes(_SEAT_BYTES) + self.asked + self.signature
        return base64.b32encode(data).decode().lower()

    def was_sent_to(self, seat: Seat, address: str) -> bool:
        return constant_time_compare(self.signature, _signature(seat, self.asked, address))

    def is_open(self, loaded: LoadedMatch, seat: Seat) -> bool:
        return seat.awaits_person and self.asked == _asked(loaded, seat)


def reply_address(loaded: LoadedMatch, seat: Seat, recipient: str) -> str:
    asked = _asked(loaded, seat)
    name, _, domain = settings.REPLY_ADDRESS.partition("@")
    return f"{name}+{Token(seat.id, asked, _signature(seat, asked, recipient))}@{domain}"


def _asked(loaded: LoadedMatch, seat: Seat) -> bytes:
    """With the options in order, since a restore or an upgrade could renumber a prompt's list."""
    listed = [seat.prompt_id, *(option.id for option in loaded.prompts[seat.number].options)]
    return hashlib.blake2b("\n".join(listed).encode(), digest_size=5).digest()


def _signature(seat: Seat, asked: bytes, address: str) -> bytes:
    signed = f"{seat.match_id} {seat.number} {seat.user_id} {asked.hex()} {address.lower()}"
    return salted_hmac("reply", signed, algorithm="sha256").digest()[:_SIGNATURE_BYTES]
