"""Turning push on in this browser, and testing and removing devices."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_POST

from accounts.api.devices import NewDevice
from accounts.delivery.push import browsers, devices
from accounts.models import User
from accounts.pages.decorators import player_page
from core.api.errors import Refusal
from core.web.forms import read_form
from core.web.pages import done, go_to, refusals_as_messages


@require_POST
@player_page
def add(request: HttpRequest, user: User) -> HttpResponse:
    """For `app/push.js`. A new subscription takes the place of the browser's last."""
    keys = {name: request.POST.get(name, "") for name in ("p256dh", "auth")}
    try:
        body = read_form(NewDevice, request.POST, keys=keys)
        device = devices.add_device(user, body["endpoint"], body["keys"], body["name"])
    except Refusal as refusal:
        return JsonResponse({"refusal": refusal.detail}, status=refusal.status)
    browsers.this_device(request).exclude(id=device.id).delete()
    browsers.remember(response := HttpResponse(status=204), device)
    return response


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
