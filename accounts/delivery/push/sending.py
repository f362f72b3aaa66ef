"""Turning a delivery into a request to a push service (RFC 8030).

pywebpush encrypts (RFC 8291) and signs (RFC 8292). The request goes by the webhooks' transport,
since pywebpush's own would connect to any address.
"""

import http.client
from datetime import timedelta
from email.utils import parseaddr
from functools import partial
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.utils import timezone

from accounts.delivery import outbox, transport
from accounts.delivery.destinations import BadDestination, Destination
from accounts.delivery.messages import NoLonger, NotYet, Outcome, Push, Send
from accounts.delivery.push.devices import RETRY_PERIOD, devices_of
from accounts.delivery.push.keys import server_key
from accounts.delivery.writers import writer_of
from accounts.models import Delivery, Device
from accounts.models.deliveries import DeliveryStatus
from accounts.models.devices import EVERY_DEVICE

SIGNATURE_LASTS = timedelta(hours=12)
"""RFC 8292 allows 24, which leaves room for a clock that is wrong."""
_GONE = (404, 410)
_REFUSED = (400, 413)


def prepare(delivery: Delivery) -> Send:
    """Written afresh at each attempt, so that a push held up by an outage is still true."""
    assert delivery.device_id is not None
    devices = devices_of(delivery.user)
    if delivery.device_id == EVERY_DEVICE:
        return _copy_to(list(devices), delivery)
    if (device := devices.filter(id=delivery.device_id).first()) is None or _is_replaced(delivery):
        raise NoLonger
    if device.resting_until and device.resting_until > timezone.now():
        raise NotYet(device.resting_until)
    push = writer_of(delivery).push(delivery)
    return partial(_send, device.endpoint, *_request(device, push))


def _copy_to(devices: list[Device], delivery: Delivery) -> Send:
    """Only when there is something to say, so that a device added meanwhile hears it too."""
    if not devices:
        raise NoLonger
    writer_of(delivery).push(delivery)
    about = {name: getattr(delivery, name) for name in ("user", "match_id", "topic", "facts")}
    outbox.add([Delivery(device=device, **about) for device in devices])
    return Outcome


def _is_replaced(delivery: Delivery) -> bool:
    """A retry must not take the place of later news of its match."""
    later = Delivery.objects.filter(
        user=delivery.user,
        match_id=delivery.match_id,
        device=delivery.device_id,
        id__gt=delivery.id,
    )
    return bool(delivery.match_id) and later.filter(status=DeliveryStatus.SENT).exists()


def _request(device: Device, push: Push) -> tuple[dict[str, str], bytes]:
    # Imported here, since it loads two HTTP libraries that a server with no device has no use for.
    from py_vapid import Vapid
    from pywebpush import WebPusher

    keys = {"p256dh": device.public_key, "auth": device.auth_secret}
    pusher = WebPusher({"endpoint": device.endpoint, "keys": keys})
    now = timezone.now()
    claims = {
        "aud": _origin(device.endpoint),
        "exp": int((now + SIGNATURE_LASTS).timestamp()),
        "sub": _contact(),
    }
    lasts = min(push.expires_at - now, RETRY_PERIOD) if push.expires_at else RETRY_PERIOD
    headers = {
        **Vapid.from_string(server_key().private_key).sign(claims),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(max(0, int(lasts.total_seconds()))),
        "Topic": push.tag,
        "Urgency": "high",
        "User-Agent": "Bellpost",
    }
    return headers, pusher.encode(msgspec.json.encode(push))["body"]


def _origin(endpoint: str) -> str:
    parts = urlsplit(endpoint)
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port).rstrip(':')}"


def _contact() -> str:
    """Whom a push service may ask about this server. Apple's refuses an address at `localhost`."""
    name, _, domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")
    hosts = (domain, urlsplit(settings.SITE_URL).hostname or "")
    return f"mailto:{name}@{next((host for host in hosts if '.' in host), 'localhost')}"


def _send(endpoint: str, headers: dict[str, str], body: bytes) -> Outcome:
    try:
        reply = transport.post(Destination.parse(endpoint), headers, body)
    except (BadDestination, OSError, ValueError, http.client.HTTPException) as error:
        return Outcome(transport.explain(error))
    if 200 <= reply.status < 300:
        return Outcome(status=reply.status)
    said = "".join(c if c.isprintable() else " " for c in reply.excerpt.decode(errors="replace"))
    return Outcome(
        f"The push service answered {reply.status}. {said}".strip(),
        reply.status,
        final=reply.status in _GONE + _REFUSED,
        gone=reply.status in _GONE,
        retry_after=transport.wait_asked(reply.retry_after),
    )
