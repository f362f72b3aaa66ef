"""A page shows a limit's refusal in its own way, and still says when to come back."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase

from core.api.errors import Throttled
from core.web.page_middleware import GetResponse

_KEY = "bellpost.retry_after"


def note(request: HttpRequest, caught: BaseException | None) -> None:
    if isinstance(caught, Throttled):
        request.META[_KEY] = str(caught.wait)


def middleware(get_response: GetResponse) -> GetResponse:
    def add_header(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        # On a redirect, the header would ask the browser to wait before following it.
        if _KEY in request.META and "Location" not in response:
            response["Retry-After"] = request.META[_KEY]
            # htmx would not show a part of a page that came as an error.
            if "HX-Request" not in request.headers:
                response.status_code = 429
        return response

    return add_header
