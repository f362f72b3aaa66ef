"""Where a webhook or a push may go: public HTTPS addresses, and the operator's networks."""

from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.encoding import iri_to_uri

Address = IPv4Address | IPv6Address

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# Not on the public internet, although some versions of Python call them global.
_SPECIAL = [
    ip_network(network)
    for network in (
        "168.63.129.16/32",
        "192.0.0.0/24",
        "192.88.99.0/24",
        "2001::/23",
        "2002::/16",
        "3fff::/20",
    )
]


class BadDestination(Exception):
    pass


@dataclass(frozen=True)
class Destination:
    secure: bool
    host: str
    port: int
    target: str

    @staticmethod
    def parse(url: str) -> "Destination":
        """Refuses what is wrong on its face. Where a name leads is checked at each connection."""
        try:
            parts = urlsplit(url)
            port, host = parts.port, (parts.hostname or "").encode("idna").decode()
        except ValueError:
            raise BadDestination("That is not a valid URL.") from None
        if parts.scheme not in ("https", "http") or not host or port == 0:
            raise BadDestination("Give a whole URL, which starts with https://.")
        if any(c <= " " or c == "\x7f" for c in url + host):
            raise BadDestination("A URL has no spaces or control characters.")
        if "@" in parts.netloc:
            raise BadDestination("Leave the name and password out. Check the signature instead.")
        secure = parts.scheme == "https"
        if not (secure or settings.WEBHOOK_ALLOWED_NETWORKS):
            raise BadDestination("Only https:// addresses are called.")
        target = iri_to_uri((parts.path or "/") + (f"?{parts.query}" if parts.query else ""))
        destination = Destination(secure, host, port or (443 if secure else 80), target)
        with suppress(ValueError):
            destination.check(ip_address(host))
        return destination

    def check(self, address: Address) -> None:
        address = _unwrapped(address)
        if any(address in network for network in settings.WEBHOOK_ALLOWED_NETWORKS):
            return
        if not _is_public(address):
            raise BadDestination(f"{self.host} is not a public address.")
        if not self.secure:
            raise BadDestination("A public address is called only by https://.")


def _unwrapped(address: Address) -> Address:
    """The IPv4 address that an IPv6 one stands for, if it does."""
    if isinstance(address, IPv6Address) and (address.ipv4_mapped or address in _NAT64):
        return IPv4Address(address.packed[-4:])
    return address


def _is_public(address: Address) -> bool:
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    special = address.is_multicast or any(address in network for network in _SPECIAL)
    return address.is_global and not special
