"""The reply when the database fails outside DRF's views: in a page, in OAuth or in middleware."""

import sys

import msgspec
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from config.api.errors import DATABASE_FAILURES, RETRY_SECONDS, SERVER_ERROR, UNAVAILABLE

_FOR_PROGRAMS = ("/api/", "/oauth/token/", "/oauth/revoke/")


class UnavailablePages(MiddlewareMixin):
    """Spares the log a traceback for each page that is asked for during an outage."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return _unavailable(request) if isinstance(error, DATABASE_FAILURES) else None


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's `handler500`, which is all that sees a failure in middleware."""
    if isinstance(sys.exception(), DATABASE_FAILURES):
        return _unavailable(request)
    if request.path.startswith(_FOR_PROGRAMS):
        return HttpResponse(msgspec.json.encode(SERVER_ERROR), "application/json", 500)
    return defaults.server_error(request)


def _unavailable(request: HttpRequest) -> HttpResponse:
    headers = {"Retry-After": str(RETRY_SECONDS), "Cache-Control": "no-store"}
    if request.path.startswith(_FOR_PROGRAMS):
        body = msgspec.json.encode(UNAVAILABLE)
        return HttpResponse(body, "application/json", 503, headers=headers)
    # Without the request, whose user is in the database.
    return HttpResponse(render_to_string("503.html"), status=503, headers=headers)
