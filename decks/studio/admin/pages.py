"""What the studio's pages share."""

from functools import wraps
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from accounts.api.authentication import caller
from accounts.pages.submissions import AlreadySubmitted
from accounts.users.roles import may, require
from core.api.errors import Refusal
from core.web.pages import View, go_to, page
from decks.api.fields import known_game
from decks.studio import DRAFT_CARDS, PUBLISH_CARDS, STUDIO_ROLES
from decks.studio.checks import in_words
from decks.studio.draft import Draft

TABS = {
    "cards": "Cards",
    "starter_decks": "Starter decks",
    "draft": "Draft",
    "releases": "Releases",
    "history": "History",
    "files": "Import and export",
    "reference": "Reference",
}


def staff_page(view: View, *permissions: str) -> View:
    """A page in the admin, for staff who have one of the permissions."""

    @wraps(view)
    def wrapper(request: HttpRequest, **named: Any) -> HttpResponseBase:
        if permissions:
            require(caller(request), *permissions)
        try:
            return view(request, **named)
        except AlreadySubmitted as sent:
            return go_to(request, sent.leads_to)

    return admin.site.admin_view(page(wrapper, rate_limited=False, show_refusal=_refusal_page))


def _refusal_page(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    context = {"title": "Not done", "refusal": refusal}
    return admin_page(request, "studio/refused.html", context, refusal.status)


def studio_page(view: View) -> View:
    """The view is given the game's draft."""

    @wraps(view)
    def with_draft(request: HttpRequest, game: str, **named: Any) -> HttpResponseBase:
        return view(request, Draft.read(known_game(game)), **named)

    return staff_page(with_draft, *STUDIO_ROLES)


def forget_typed_work(request: HttpRequest) -> None:
    """This page's form was saved, so the next page has `typed-work.js` drop the browser's copy."""
    request.session["saved_form"] = request.get_full_path()


def admin_page(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    return render(request, template, admin.site.each_context(request) | context, status=status)


def show(
    request: HttpRequest, draft: Draft, template: str, tab: str, title: str, **context: Any
) -> HttpResponse:
    language, refusal = draft.catalogue.language, context.get("refusal")
    context |= {
        "title": f"{language.title}: {title}",
        "game": draft.game,
        "draft": draft,
        "tab": tab,
        "saved_form": request.session.pop("saved_form", ""),
        "mistakes": [in_words(error) for error in refusal.errors] if refusal else [],
        "studio_tabs": TABS,
        "may_draft": may(caller(request), DRAFT_CARDS),
        "may_publish": may(caller(request), PUBLISH_CARDS),
    }
    return admin_page(
        request, f"studio/{template}.html", context, refusal.status if refusal else 200
    )
