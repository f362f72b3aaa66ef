"""The last of `API_MIDDLEWARE`: it calls an API view itself, so `PAGE_MIDDLEWARE` is skipped.

API views take a bearer token and never a cookie, so sessions, CSRF checks and messages would only
cost time. One that does need them sets `needs_page_middleware = True`.
"""

from functools import lru_cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.template.response import SimpleTemplateResponse
from django.urls import ResolverMatch, resolve
from django.utils.module_loading import import_string

from core.web.page_middleware import GetResponse

_VIEW_HOOKS = ("process_view", "process_exception", "process_template_response")
_resolve = lru_cache(256)(resolve)


def middleware(get_response: GetResponse) -> GetResponse:
    _refuse_view_hooks()

    def dispatch(request: HttpRequest) -> HttpResponseBase:
        if not (request.path_info.startswith("/api/") and (route := _api_route(request))):
            return get_response(request)
        request.resolver_match = route
        response: HttpResponseBase = route.func(request, *route.args, **route.kwargs)
        return response.render() if isinstance(response, SimpleTemplateResponse) else response

    return dispatch


def _api_route(request: HttpRequest) -> ResolverMatch | None:
    route = _resolve(request.path_info)
    view = getattr(route.func, "cls", None)
    return None if view is None or getattr(view, "needs_page_middleware", False) else route


def _refuse_view_hooks() -> None:
    """Django calls these only around a view that it calls itself."""
    for path in settings.API_MIDDLEWARE:
        if hooks := [hook for hook in _VIEW_HOOKS if hasattr(import_string(path), hook)]:
            raise ImproperlyConfigured(f"{path} has {hooks[0]}, which API routes would miss.")
