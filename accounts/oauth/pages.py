from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from accounts.scopes import APP_SCOPES, with_included
from accounts.services import apps


@login_required
def authorised_apps(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    authorised = apps.authorised_apps(user).order_by("name")
    if request.method == "POST":
        for app in authorised:
            if app.client_id == request.POST.get("client_id"):
                apps.revoke_grants(user, application=app)
                messages.success(request, f"{app.name} can no longer act for you.")
        return redirect("authorised_apps")
    shown = [
        (app, [words for scope, words in APP_SCOPES.items() if scope in granted])
        for app in authorised
        for granted in [with_included(apps.granted_scopes(user, app))]
    ]
    return render(request, "accounts/authorised_apps.html", {"apps": shown})
