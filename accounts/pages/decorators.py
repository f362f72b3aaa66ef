"""`core.web.pages.page`, with what depends on the viewer's account."""

from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone

from accounts.delivery.mail_preferences import zone_of
from accounts.pages.submissions import AlreadySubmitted
from accounts.users.current import user_of
from core.web.pages import View, go_to, page


def public_page(view: View) -> View:
    """A page for anyone. Its times are in the viewer's zone."""

    @page
    @wraps(view)
    def wrapper(request: HttpRequest, **path: Any) -> HttpResponseBase:
        user = user_of(request)
        try:
            with timezone.override(zone_of(user) if user else None):
                return view(request, **path)
        except AlreadySubmitted as sent:
            messages.info(request, "You had already sent that form, so nothing was made twice.")
            return redirect(sent.leads_to)

    return wrapper


def player_page(view: View) -> View:
    """A page that needs an account, which its view is given."""

    @public_page
    @wraps(view)
    def wrapper(request: HttpRequest, **path: Any) -> HttpResponseBase:
        if user := user_of(request):
            return view(request, user, **path)
        return go_to(request, redirect_to_login(request.get_full_path()).url)

    return wrapper
