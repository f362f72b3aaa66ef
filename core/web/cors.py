"""CORS for the refusals that are sent before Django's middleware sees a request."""

from collections.abc import Iterable

from django.conf import settings

Header = tuple[bytes, bytes]


def cors_headers(request_headers: Iterable[Header]) -> list[Header]:
    origin, allowed = dict(request_headers).get(b"origin"), settings.CORS_ALLOWED_ORIGINS
    if not origin or not (settings.CORS_ALLOW_ALL_ORIGINS or origin.decode("latin-1") in allowed):
        return []
    return [
        (b"access-control-allow-origin", origin),
        (b"access-control-expose-headers", ", ".join(settings.CORS_EXPOSE_HEADERS).encode()),
        (b"vary", b"origin"),
    ]
