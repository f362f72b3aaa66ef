"""Which device a browser is. A cookie says, since a subscription outlasts a session."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse

from accounts.models import Device, User

COOKIE = "device"
KEPT_FOR = timedelta(days=400)
"""The longest that browsers allow."""


def remember(response: HttpResponse, device: Device) -> None:
    response.set_signed_cookie(
        COOKIE,
        str(device.id),
        max_age=KEPT_FOR,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def this_device(request: HttpRequest) -> QuerySet[Device]:
    device_id = request.get_signed_cookie(COOKIE, default=None)
    return Device.objects.filter(id=device_id) if device_id else Device.objects.none()


@receiver(user_logged_out)
def _signed_out(request: HttpRequest, **_: Any) -> None:
    this_device(request).delete()


@receiver(user_logged_in)
def _signed_in(request: HttpRequest, user: User, **_: Any) -> None:
    """The browser's last user may have let their session run out."""
    this_device(request).exclude(user=user).delete()
