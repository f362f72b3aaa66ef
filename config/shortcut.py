"""Takes a program's moves, and its looks at a match, past the middleware that only pages need."""

import re
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import resolve

from config.page_middleware import View

_BUSY_ROUTE = re.compile(r"/api/v1/matches/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/(moves/|)")


def shortcut(get_response: View) -> View:
    """The routes keep their usual views, which take a bearer token and never a cookie."""
    views = {end: resolve(f"/api/v1/matches/{UUID(int=0)}/{end}").func for end in ("", "moves/")}

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if not (route := _BUSY_ROUTE.fullmatch(request.path_info)):
            return get_response(request)
        request.get_host()  # Refuses a host that is not ours.
        response: Any = views[route[2]](request, id=UUID(route[1]))
        if hasattr(response, "render"):
            response.render()
        response["Content-Length"] = str(len(response.content))
        return response  # type: ignore[no-any-return]

    return middleware
