"""One POST to an address that a user chose.

HTTP libraries resolve names themselves and time each read apart. Here the address that was checked
is the one connected to, and one budget of time and bytes covers the whole exchange. No redirect is
followed and no proxy is used.
"""

import http.client
import io
import socket
import ssl
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from ipaddress import ip_address
from typing import Any

from django.utils import timezone
from django.utils.http import parse_http_date_safe

from accounts.delivery.destinations import Address, BadDestination, Destination

TOTAL_SECONDS = 10
MOST_REPLY_BYTES = 64 * 1024
EXCERPT_BYTES = 200
ADDRESSES_TRIED = 4


class ReplyTooLarge(OSError):
    pass


@dataclass(frozen=True)
class Reply:
    status: int
    retry_after: str
    excerpt: bytes


def resolve(host: str) -> list[Address]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [ip_address(address[0]) for *_, address in found]


def connect(address: Address, port: int, seconds: float) -> socket.socket:
    return socket.create_connection((str(address), port), seconds)


@cache
def tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def post(destination: Destination, headers: Mapping[str, str], body: bytes) -> Reply:
    """Raises `BadDestination`, `OSError` or `http.client.HTTPException`."""
    ends = time.monotonic() + TOTAL_SECONDS
    with _open(destination, ends) as wire:
        connection = http.client.HTTPConnection(destination.host, destination.port)
        connection.default_port = 443 if destination.secure else 80
        connection.sock = _Metered(wire, ends)
        connection.request("POST", destination.target, body, {**headers, "Connection": "close"})
        reply = connection.getresponse()
        excerpt = b"" if 200 <= reply.status < 300 else reply.read(EXCERPT_BYTES)
        return Reply(reply.status, reply.getheader("Retry-After", ""), excerpt)


def wait_asked(retry_after: str) -> timedelta:
    """The header holds seconds or a date."""
    with suppress(ValueError, OverflowError):
        return timedelta(seconds=max(float(retry_after), 0))
    seconds = (parse_http_date_safe(retry_after) or 0) - timezone.now().timestamp()
    return timedelta(seconds=max(seconds, 0))


def explain(error: Exception) -> str:
    match error:
        case BadDestination():
            return str(error)
        case TimeoutError():
            return f"No reply within {TOTAL_SECONDS} seconds."
        case ReplyTooLarge():
            return f"The reply was longer than {MOST_REPLY_BYTES:,} bytes."
        case socket.gaierror():
            return "The host's name could not be resolved."
        case ssl.SSLCertVerificationError():
            return f"The receiver's certificate was refused: {error.verify_message}"
        case OSError():
            return f"The connection failed: {error.strerror or error}."
    return "The reply was not HTTP."


def _open(destination: Destination, ends: float) -> socket.socket:
    # The system's resolver takes no timeout, so it is left behind on a thread if it is late.
    lookup = ThreadPoolExecutor(1)
    try:
        addresses = lookup.submit(resolve, destination.host).result(_left(ends))
    finally:
        lookup.shutdown(wait=False)
    for address in addresses:
        destination.check(address)
    wire = _connect_to_any(addresses[:ADDRESSES_TRIED], destination.port, ends)
    if not destination.secure:
        return wire
    with wire:
        wire.settimeout(_left(ends))
        return tls().wrap_socket(wire, server_hostname=destination.host)


def _connect_to_any(addresses: list[Address], port: int, ends: float) -> socket.socket:
    first, *others = addresses
    try:
        return connect(first, port, _left(ends) / (2 if others else 1))
    except OSError:
        if not others:
            raise
        return _connect_to_any(others, port, ends)


def _left(ends: float) -> float:
    if (seconds := ends - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


class _Metered(io.RawIOBase):
    """As much of a socket as `http.client` uses, within the budget."""

    def __init__(self, wire: socket.socket, ends: float) -> None:
        self.wire, self.ends, self.received = wire, ends, 0

    def sendall(self, data: bytes) -> None:
        while data:
            self.wire.settimeout(_left(self.ends))
            data = data[self.wire.send(data) :]

    def makefile(self, mode: str) -> io.BufferedReader:
        return io.BufferedReader(self)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.wire.settimeout(_left(self.ends))
        self.received += (size := self.wire.recv_into(buffer))
        if self.received > MOST_REPLY_BYTES:
            raise ReplyTooLarge
        return size

    def close(self) -> None:
        """`http.client` closes its socket while the reply is still to be read. `post` owns it."""
