"""Turning a delivery into a request to a webhook, signed by the Standard Webhooks scheme."""

import http.client
import re
from functools import partial

import msgspec
import standardwebhooks
from django.conf import settings
from django.utils import timezone

from accounts.delivery import chat_formats, transport
from accounts.delivery.destinations import BadDestination, Destination
from accounts.delivery.messages import NoLonger, Outcome, Send
from accounts.delivery.writers import writer_of
from accounts.models import Delivery, Webhook
from accounts.models.deliveries import Topic, WebhookFormat

_CHAT_FORMATS = {
    WebhookFormat.DISCORD: chat_formats.discord,
    WebhookFormat.SLACK: chat_formats.slack,
}
_GONE_FROM_CHAT = (401, 403, 404, 410)
"""The hook, its token or its channel is gone. Discord restricts servers that keep calling."""
_GONE_IN_WORDS = re.compile(
    r"^(no_(service(_id)?|team|active_hooks)|team_disabled|invalid_token|action_prohibited"
    r"|(user|channel)_not_found|channel_is_archived|posting_to_general_channel_denied)\b"
    r'|"code":\s*(10003|10015|50027|160005|220003|220004)\b'
)
"""The same, as Slack's errors and Discord's codes say it. Some of them come with a 400."""
_REFUSED_BY_CHAT = (400, 413)
"""The same post would be refused again."""


def prepare(delivery: Delivery) -> Send:
    webhook = delivery.webhook
    if webhook is None or not (webhook.active or delivery.topic == Topic.TEST):
        raise NoLonger
    if not delivery.body:
        content: object
        if lay_out := _CHAT_FORMATS.get(WebhookFormat(webhook.format)):
            content = lay_out(post := writer_of(delivery).chat_post(delivery))
            if post.picture and webhook.format == WebhookFormat.DISCORD:
                delivery.picture = post.picture()
        else:
            content = writer_of(delivery).payload(delivery)
        delivery.body = msgspec.json.encode(content).decode()
        Delivery.objects.filter(id=delivery.id).update(body=delivery.body, picture=delivery.picture)
    return partial(_send, webhook, str(delivery.key), delivery.body, bytes(delivery.picture or b""))


def _send(webhook: Webhook, key: str, body: str, picture: bytes) -> Outcome:
    content, content_type = body.encode(), "application/json"
    if picture:
        content, content_type = chat_formats.with_discord_picture(body, picture)
    now = timezone.now()
    headers = {
        "Content-Type": content_type,
        "User-Agent": _user_agent(webhook),
        "webhook-id": key,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": standardwebhooks.Webhook(webhook.secret).sign(key, now, body),
    }
    try:
        reply = transport.post(Destination.parse(webhook.url), headers, content)
    except (BadDestination, OSError, ValueError, http.client.HTTPException) as error:
        return Outcome(transport.explain(error))
    if webhook.format == WebhookFormat.DISCORD and (
        in_thread := chat_formats.in_a_discord_thread(body, reply.excerpt)
    ):
        return _send(webhook, key, in_thread, picture)
    if 200 <= reply.status < 300:
        return Outcome(status=reply.status)
    said = "".join(c if c.isprintable() else " " for c in reply.excerpt.decode(errors="replace"))
    if 300 <= reply.status < 400:
        said = "Redirects are not followed."
    is_chat = webhook.format in _CHAT_FORMATS
    gone = _is_gone_from_chat(reply.status, said) if is_chat else reply.status == http.client.GONE
    return Outcome(
        f"The receiver answered {reply.status}. {said}".strip(),
        reply.status,
        final=gone or (is_chat and reply.status in _REFUSED_BY_CHAT),
        gone=gone,
        retry_after=transport.wait_asked(reply.retry_after),
    )


def _is_gone_from_chat(status: int, said: str) -> bool:
    return status in _GONE_FROM_CHAT or (status == 400 and bool(_GONE_IN_WORDS.search(said)))


def _user_agent(webhook: Webhook) -> str:
    """Discord asks for this form, and may block any other."""
    is_discord = webhook.format == WebhookFormat.DISCORD
    return f"DiscordBot ({settings.SITE_URL}, 1) Bellpost" if is_discord else "Bellpost"
