"""Blocking players, and taking away or erasing an account."""

import msgspec
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from accounts.models import User
from accounts.pages.decorators import player_page
from accounts.users.services import confirm_password
from core.web.forms import Form
from core.web.pages import done, paged
from games.api.personal_data import OwnPassword
from games.matches import blocks
from games.matches.account_deletion import delete_account
from games.reading.history.personal_data import export_account

BLOCKS_A_PAGE = 50


@player_page
def blocked_players(request: HttpRequest, user: User) -> HttpResponse:
    form = Form(request, action="block")
    if name := request.POST.get("unblock"):
        blocks.unblock(user, name)
        return done(request, "The block is lifted.", "blocks")
    if form.sent:
        with form:
            block = blocks.block(user, form.text("name").strip())
            return done(request, f"{block.blocked.username} is blocked.", "blocks")
        form.errors = [msgspec.structs.replace(error, field="name") for error in form.errors]
    rows = user.blocks.select_related("blocked").order_by("-created_at")
    context = {"form": form, "page": paged(request, rows, BLOCKS_A_PAGE)}
    return render(request, "settings/blocks.html", context)


@player_page
def personal_data(request: HttpRequest, user: User) -> HttpResponseBase:
    exporting, deleting = Form(request, action="export"), Form(request, action="delete")
    if exporting.sent:
        with exporting:
            confirm_password(user, **exporting.read(OwnPassword))
            return export_account(user)
    if deleting.sent:
        with deleting:
            delete_account(user, **deleting.read(OwnPassword))
            logout(request)
            return done(request, "Your account is deleted. Thank you for playing.", "front")
    return render(request, "settings/data.html", {"exporting": exporting, "deleting": deleting})
