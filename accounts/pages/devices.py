"""Turning push on in this browser, and testing and removing devices."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts.api.devices import NewDevice
from accounts.delivery.push import browsers, devices
from accounts.delivery.push.keys import server_key
from accounts.models import User
from accounts.pages.decorators import player_page
from core.api.errors import Refusal
from core.web.forms import read_form
from core.web.pages import done, go_to, refusals_as_messages


@require_POST
@player_page
def add(request: HttpRequest, user: User) -> HttpResponse:
    """For `app/app.js`. A new subscription takes the place of the browser's last."""
    try:
        body = _subscription(request)
        device = devices.add_device(user, body["endpoint"], body["keys"], body["name"])
    except Refusal as refusal:
        return JsonResponse({"refusal": refusal.detail}, status=refusal.status)
    browsers.this_device(request).exclude(id=device.id).delete()
    browsers.remember(response := HttpResponse(status=204), device)
    return response


@never_cache
@require_http_methods(["GET", "POST"])
def renew(request: HttpRequest) -> HttpResponse:
    """For the service worker, which has the device's cookie but perhaps no session. It has no form
    either, so GET gives it what it needs for the POST. A removed device stays removed."""
    if (device := browsers.this_device(request).first()) is None:
        return JsonResponse({"refusal": "Push is off in this browser."}, status=404)
    if request.method == "GET":
        return JsonResponse({"csrf": get_token(request), "public_key": server_key().public_key})
    try:
        body = _subscription(request)
        devices.renew_device(device, body["endpoint"], body["keys"])
    except Refusal as refusal:
        return JsonResponse({"refusal": refusal.detail}, status=refusal.status)
    browsers.remember(response := HttpResponse(status=204), device)
    return response


def _subscription(request: HttpRequest) -> Mapping[str, Any]:
    keys = {name: request.POST.get(name, "") for name in ("p256dh", "auth")}
    return read_form(NewDevice, request.POST, keys=keys)


@require_POST
@player_page
def remove(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    user.devices.filter(id=id).delete()
    return done(request, "That device gets no more pushes.", "notifications")


@require_POST
@player_page
def test(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    with refusals_as_messages(request):
        devices.send_test(user, id)
        return done(request, "A test is on its way.", "notifications")
    return go_to(request, "notifications")
