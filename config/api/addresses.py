"""Who is calling, for limits."""

from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest


def client_of(request: HttpRequest) -> str:
    return f"account:{request.user.pk}" if request.user.pk else f"address:{address_of(request)}"


def address_of(request: HttpRequest) -> str:
    """Each of our proxies adds to `X-Forwarded-For`. What comes before theirs is the caller's word.

    An IPv6 caller has a whole /64 to choose from, so that is what counts.
    """
    forwarded = request.META.get("HTTP_X_FORWARDED_FOR", "").split(",")
    hops = [*filter(None, map(str.strip, forwarded)), request.META.get("REMOTE_ADDR", "")]
    hop = hops[-1 - settings.PROXIES] if len(hops) > settings.PROXIES else hops[-1]
    if hop.startswith("[") or hop.count(":") == 1:
        hop = hop.partition("]")[0][1:] if hop.startswith("[") else hop.partition(":")[0]
    try:
        address = ip_address(hop)
    except ValueError:
        return str(hops[-1])
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
