"""What the views of all pages share: the site's, the table's and the admin's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from core.api.errors import NotFound, Refusal
from core.api.rate_limits import count_call
from core.web import retry_after

View = Callable[..., HttpResponseBase]


def _refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return render(request, "site/refused.html", {"refusal": refusal}, status=refusal.status)


def page(
    view: View,
    *,
    rate_limited: bool = True,
    show_refusal: Callable[[HttpRequest, Refusal], HttpResponse] = _refusal_page,
) -> View:
    """Count the request, show a service's refusal as a page, and keep the reply out of caches.

    Every other page decorator is built on this, and adds only who may look and at what.
    """

    @require_http_methods(["GET", "HEAD", "POST"])
    @wraps(view)
    def wrapper(request: HttpRequest, **path: Any) -> HttpResponseBase:
        if rate_limited:
            count_call(request)
        try:
            response = view(request, **path)
        except NotFound as missing:
            raise Http404(missing.detail) from None
        except Refusal as refusal:
            retry_after.note(request, refusal)
            response = show_refusal(request, refusal)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return wrapper


def allow_back_button(response: HttpResponse) -> HttpResponse:
    """Unlike `no-store`, this lets a browser keep the form, and what was typed, in its history."""
    response["Cache-Control"] = "private, no-cache"
    return response


def is_htmx(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect of the whole page. htmx would swap a plain one's target into a part of it."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else redirect(url)


def done(request: HttpRequest, message: str, to: str, *path: object) -> HttpResponse:
    messages.success(request, message)
    return redirect(to, *path)


@contextmanager
def refusals_as_messages(request: HttpRequest) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.detail)


def paged(request: HttpRequest, rows: QuerySet[Any] | Sequence[Any], size: int) -> Page[Any]:
    return Paginator(rows, size).get_page(request.GET.get("page"))
