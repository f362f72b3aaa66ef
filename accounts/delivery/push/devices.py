"""The devices on which a player gets push."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from oauth2_provider.models import AccessToken, RefreshToken

from accounts.delivery import outbox
from accounts.delivery.destinations import BadDestination, Destination
from accounts.delivery.messages import Outcome
from accounts.delivery.push.keys import AUTH_SECRET_BYTES, read_auth_secret, read_public_key
from accounts.delivery.webhooks import TESTS
from accounts.models import Delivery, Device, Token, User
from accounts.models.deliveries import Topic
from core.api.errors import Conflict, NotFound, Refusal

DEVICES_PER_ACCOUNT = 20
RETRY_PERIOD = timedelta(days=3)
LONGEST_REST = timedelta(hours=1)


def live_devices() -> QuerySet[Device]:
    return Device.objects.exclude(_lapsed())


def devices_of(user: User) -> QuerySet[Device]:
    return live_devices().filter(user=user)


def find_device(user: User, device_id: UUID) -> Device:
    if (device := devices_of(user).filter(id=device_id).first()) is None:
        raise NotFound("device")
    return device


@transaction.atomic
def add_device(
    user: User,
    endpoint: str,
    keys: Mapping[str, str],
    name: str = "",
    added_by: Token | AccessToken | None = None,
) -> Device:
    """The same endpoint again is the same device."""
    _check_endpoint(endpoint)
    fields = {
        "name": name,
        **_key_fields(keys),
        "token": added_by if isinstance(added_by, Token) else None,
        "app_id": added_by.application_id if isinstance(added_by, AccessToken) else None,
    }
    # This also locks the account, so that requests sent together cannot all pass the limit.
    User.objects.filter(id=user.id).update(has_devices=True)
    if devices_of(user).exclude(endpoint=endpoint).count() >= DEVICES_PER_ACCOUNT:
        detail = f"You may have {DEVICES_PER_ACCOUNT} devices. Remove one first."
        raise Conflict("too_many_devices", detail)
    return user.devices.update_or_create(endpoint=endpoint, defaults=fields)[0]


@transaction.atomic
def renew_device(device: Device, endpoint: str, keys: Mapping[str, str]) -> None:
    """Its browser has a new subscription. Pushes that wait for the device go there."""
    _check_endpoint(endpoint)
    fields = {"endpoint": endpoint, "last_error": "", "resting_until": None, **_key_fields(keys)}
    owned = Device.objects.filter(user=device.user_id)
    owned.filter(endpoint=endpoint).exclude(id=device.id).delete()
    owned.filter(id=device.id).update(**fields)


def remove_device(user: User, device_id: UUID) -> None:
    find_device(user, device_id).delete()


@transaction.atomic
def send_test(user: User, device_id: UUID) -> None:
    user.devices.select_for_update().filter(id=device_id).first()
    device = find_device(user, device_id)
    TESTS.check(user.deliveries.filter(match_id=None, topic=Topic.TEST), "created_at")
    outbox.add([Delivery(user=user, device=device, topic=Topic.TEST)])


def note_attempt(device_id: UUID, outcome: Outcome, now: datetime) -> None:
    device = Device.objects.filter(id=device_id)
    if outcome.gone:
        device.delete()
    elif outcome.error:
        until = now + min(outcome.retry_after, LONGEST_REST)
        device.update(last_error=outcome.error, resting_until=until)
    else:
        device.update(last_error="", last_sent_at=now)


def prune() -> None:
    Device.objects.filter(_lapsed()).delete()


def _lapsed() -> Q:
    """Its token has expired, or its app can get no new one."""
    renewable = RefreshToken.objects.filter(
        user=OuterRef("user"), application=OuterRef("app_id"), revoked=None
    )
    return Q(token__expires_at__lte=timezone.now()) | Q(~Exists(renewable), app_id__isnull=False)


def _check_endpoint(endpoint: str) -> None:
    try:
        if not endpoint.isascii():
            raise BadDestination("Give the endpoint as the browser gave it, in ASCII.")
        if ":" in Destination.parse(endpoint).host:
            raise BadDestination("A push service is reached by name, not by an IPv6 address.")
    except BadDestination as error:
        raise Refusal.of_field("endpoint", "bad_push_endpoint", str(error)) from None


def _key_fields(keys: Mapping[str, str]) -> dict[str, str]:
    return {
        "public_key": _key(keys, "p256dh", read_public_key, "an uncompressed P-256 point"),
        "auth_secret": _key(keys, "auth", read_auth_secret, f"{AUTH_SECRET_BYTES} bytes"),
    }


def _key(keys: Mapping[str, str], name: str, read: Callable[[str], str], wanted: str) -> str:
    try:
        return read(keys[name])
    except ValueError:
        detail = f"`{name}` must be {wanted}, in base64url."
        raise Refusal.of_field(f"keys.{name}", "bad_push_key", detail) from None
