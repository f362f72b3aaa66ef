"""What every page and static file gets on its way out."""

from collections.abc import Callable

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

GetResponse = Callable[[HttpRequest], HttpResponseBase]

# No `form-action`: browsers apply it to the redirect that takes a player back to an OAuth app.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; frame-ancestors 'none'"
)
# The admin and the API reference are other people's pages, with inline script or style.
_WITHOUT_POLICY = ("/admin/", "/api/")
_COMPRESSIBLE = ("text/html", "text/css", "text/javascript", "image/svg+xml")


def content_security_policy(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if not request.path.startswith(_WITHOUT_POLICY):
            response.headers.setdefault("Content-Security-Policy", POLICY)
        return response

    return middleware


class CompressPages(GZipMiddleware):
    """Leaves JSON alone, so that a move costs no more, and streams of events unbuffered."""

    def process_request(self, request: HttpRequest) -> None:
        # Compressing marks an ETag as weak, and WhiteNoise would not know it again.
        if request.path.startswith("/static/") and (etag := request.headers.get("If-None-Match")):
            request.META["HTTP_IF_NONE_MATCH"] = etag.removeprefix("W/")

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(_COMPRESSIBLE)
        if not is_text or response.status_code == 206:
            return response
        return super().process_response(request, response)
