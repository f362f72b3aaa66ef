"""Webhooks, with their logs."""

from urllib.parse import urlsplit
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url

from accounts.delivery import webhooks
from accounts.models import User
from accounts.models.deliveries import Topic, WebhookFormat
from accounts.pages.decorators import player_page
from accounts.pages.submissions import submit_once
from core.web.forms import Form
from core.web.pages import allow_back_button, done, paged
from decks.pages.formats import GAME_TITLES
from games.api.webhooks import (
    DEFAULT_TYPES,
    NewWebhook,
    WebhookChanges,
    add_webhook,
    log_of,
    show_delivery,
    watchable_matches,
)

DELIVERIES_A_PAGE = 25
FORMATS = {
    WebhookFormat.DISCORD: "Discord",
    WebhookFormat.SLACK: "Slack",
    WebhookFormat.JSON: "Signed JSON",
}
OCCASIONS = {
    Topic.INVITED: "I am invited",
    Topic.STARTED: "A match starts",
    Topic.TURN: "It is my turn",
    Topic.DEADLINE: "Time is running out",
    Topic.EVENTS: "Anything is played",
    Topic.ENDED: "A match ends",
    Topic.TOURNAMENT: "A tournament that I organise has news",
}
# The session holds the webhook's id across one redirect, never its secret.
_UNSEEN = "unseen_webhook_secret"


@player_page
def all_webhooks(request: HttpRequest, user: User) -> HttpResponse:
    for_tournaments = "tournaments" in request.GET
    types = [Topic.TOURNAMENT.value] if for_tournaments else DEFAULT_TYPES
    form = Form(request, {"format": WebhookFormat.DISCORD, "types": types})
    if form.sent:
        with form, submit_once(request, user) as submission:
            webhook = add_webhook(user, form.read(NewWebhook, match=form.text("match") or None))
            request.session[_UNSEEN] = str(webhook.id)
            submission.leads_to = resolve_url("webhook", webhook.id)
            return redirect(submission.leads_to)
    matches = {
        str(match.id): match.title
        or f"{GAME_TITLES[match.game]}: {', '.join(seat.name for seat in match.seats.all())}"
        for match in watchable_matches(user).order_by("-created_at")
    }
    context = {
        "form": form,
        "webhooks": [(w, urlsplit(w.url).hostname) for w in user.webhooks.order_by("-created_at")],
        "formats": FORMATS,
        "occasions": OCCASIONS,
        "matches": {"": "All of my matches and tournaments", **matches},
        "for_tournaments": for_tournaments,
    }
    return allow_back_button(render(request, "settings/webhooks.html", context))


@player_page
def one_webhook(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    webhook, action = webhooks.find_webhook(user, id), request.POST.get("action")
    initial = {"url": webhook.url, "types": webhook.topics, "active": webhook.active}
    form, test = Form(request, initial, "change"), Form(request, action="test")
    if form.sent:
        with form:
            webhooks.change_webhook(user, id, **form.read(WebhookChanges))
            return done(request, "The webhook is saved.", request.path)
    if test.sent:
        with test:
            webhooks.send_test(user, id)
            return done(request, "A test is on its way. The log shows how it went.", request.path)
    if action == "secret":
        webhooks.replace_secret(user, id)
        request.session[_UNSEEN] = str(id)
        return redirect(request.path)
    if action == "delete":
        webhooks.delete_webhook(user, id)
        return done(request, "The webhook is deleted.", "webhooks")
    is_unseen = request.session.get(_UNSEEN) == str(id) and request.session.pop(_UNSEEN)
    log = paged(request, log_of(webhook).order_by("-created_at", "-id"), DELIVERIES_A_PAGE)
    context = {
        "form": form,
        "test": test,
        "webhook": webhook,
        "host": urlsplit(webhook.url).hostname,
        "is_signed": webhook.format == WebhookFormat.JSON,
        "secret": webhook.secret if is_unseen else None,
        "occasions": OCCASIONS,
        "page": log,
        "log": [show_delivery(delivery) for delivery in log],
        "is_testing": any(one.topic == Topic.TEST and one.due_at for one in log),
    }
    return render(request, "settings/webhook.html", context)
