"""Reviewing the draft, trying it, publishing it and taking a release back."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.api.authentication import caller
from accounts.pages.submissions import submit_once
from core.api.errors import Refusal
from core.web.forms import filled_in, read_form
from core.web.pages import paged, refusals_as_messages
from decks.models import Release
from decks.selectors import playable_decks
from decks.studio import publishing as releases
from decks.studio import trial_requests
from decks.studio.admin import charts
from decks.studio.admin.pages import show
from decks.studio.api import publishing as bodies
from decks.studio.changes import describe_all
from decks.studio.checks import release_problems
from decks.studio.deck_repair import starter_deck_changes
from decks.studio.draft import Draft
from decks.studio.playtests import MOST_MATCHES, PlaytestState
from decks.studio.previews import face_url
from decks.studio.trial_reports import find_trial, show_trial, state_of
from decks.studio.trial_reports import trials as trials_of

MOST_SHOWN = 100
"""A longer list of changes is paged, and is then published or tried only as a whole."""


def review(request: HttpRequest, draft: Draft) -> HttpResponse:
    refusal = None
    if request.method == "POST":
        try:
            with submit_once(request, caller(request)) as submission:
                submission.leads_to = _act(request, draft.game)
            return redirect(submission.leads_to)
        except Refusal as refused:
            refusal = refused
    page = paged(request, list(draft.changes), MOST_SHOWN)
    changes = describe_all(draft.released, {k: draft.changes[k] for k in page}, draft.catalogue)
    faces = {key: face_url(draft.changes[key], draft.catalogue) for key in page}
    ticked = request.POST.getlist("cards") if "choosing" in request.POST else list(page)
    decks = playable_decks(caller(request)).filter(game=draft.game).order_by("mode", "name")
    return show(
        request,
        draft,
        "draft",
        "draft",
        "the draft",
        refusal=refusal,
        page=page,
        changes=[(c, faces[c.key], c.key in ticked) for c in changes],
        problems=release_problems(draft.catalogue),
        starter_changes=list(starter_deck_changes(draft.catalogue)),
        decks=decks,
        most_matches=MOST_MATCHES,
        trials=[show_trial(trial) for trial in trials_of(draft.game)[:10]],
    )


def _act(request: HttpRequest, game: str) -> str:
    """Gives the address of what it began."""
    user, form = caller(request), request.POST
    part = {"cards": form.getlist("cards")} if "choosing" in form else {}
    if "play" in form:
        body = read_form(bodies.StudioNewMatch, filled_in(form), **part)
        return f"/matches/{trial_requests.start_draft_match(user, game, **body)}/"
    if "publish" in form:
        trial = trial_requests.publish(
            user, game, **read_form(bodies.StudioPublication, filled_in(form), **part)
        )
    else:
        # An input named `matches` would hide its form's DOM method of that name.
        body = read_form(
            bodies.StudioNewPlaytest, filled_in(form), matches=form.get("pairs"), **part
        )
        trial = trial_requests.playtest(user, game, **body)
    return reverse("studio:trial", args=[game, trial.id])


def follow(request: HttpRequest, draft: Draft, id: UUID) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request):
            trial_requests.cancel_trial(caller(request), draft.game, id)
        return redirect(request.path)
    stored = find_trial(draft.game, id)
    trial, state, name_of = show_trial(stored), state_of(stored), draft.catalogue.name_of
    untried = []
    if trial.playtest and isinstance(state, PlaytestState):
        untried = charts.untried(trial.playtest, state.after.deck, draft.catalogue)
    return show(
        request,
        draft,
        "trial",
        "draft",
        trial.purpose,
        trial=trial,
        played=[name_of(key) for key in trial.smoke.played[:MOST_SHOWN]] if trial.smoke else [],
        unplayed=[name_of(key) for key in trial.smoke.unplayed] if trial.smoke else [],
        untried=untried,
        charts=charts.of_playtest(trial.playtest, name_of) if trial.playtest else None,
    )


def list_releases(request: HttpRequest, draft: Draft) -> HttpResponse:
    made = Release.objects.filter(game=draft.game).select_related("author").order_by("-number")
    page = paged(request, made, MOST_SHOWN)
    return show(request, draft, "releases", "releases", "releases", page=page)


def roll_back(request: HttpRequest, draft: Draft, number: int) -> HttpResponse:
    if request.method == "POST":
        with refusals_as_messages(request), submit_once(request, caller(request)) as submission:
            submission.leads_to = reverse("studio:releases", args=[draft.game])
            body = read_form(bodies.StudioRollback, filled_in(request.POST), release=number)
            release = releases.roll_back(caller(request), draft.game, body.pop("release"), **body)
            messages.success(request, f"Release {release.number} has release {number}'s cards.")
        return redirect("studio:releases", draft.game)
    undone = Draft.back_to(draft.released, number)
    page = paged(request, list(undone.changes), MOST_SHOWN)
    changes = describe_all(draft.released, {k: undone.changes[k] for k in page}, undone.catalogue)
    title = f"back to release {number}"
    return show(
        request,
        draft,
        "rollback",
        "releases",
        title,
        number=number,
        page=page,
        changes=changes,
        starter_changes=list(starter_deck_changes(undone.catalogue)),
        undone=undone,
    )
