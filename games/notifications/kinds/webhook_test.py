"""A player asks for a test of a webhook or a device. Its `send_test` queues it."""

from uuid import UUID

from django.conf import settings
from msgspec import Struct

from accounts.delivery.messages import ChatPost, Push
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.notifications import pushes
from games.notifications.base import Notification
from games.notifications.payloads import Payload


class WebhookNews(Struct):
    user: str
    webhook: UUID


class WebhookTestPayload(Payload, tag=Topic.TEST.value):
    """You asked for a test."""

    data: WebhookNews


class WebhookTest(Notification):
    topic = Topic.TEST
    payload_type = WebhookTestPayload

    def push(self, delivery: Delivery) -> Push:
        lines, link = ["Push works on this device."], f"{settings.SITE_URL}/matches/"
        return pushes.written(delivery.user, delivery.key, "A test from Bellpost", lines, link)

    def chat_post(self, delivery: Delivery) -> ChatPost:
        headline = f"A test of {delivery.user.username}'s Bellpost webhook"
        return ChatPost(headline, [], f"{settings.SITE_URL}/")

    def payload(self, delivery: Delivery) -> WebhookTestPayload:
        assert delivery.webhook_id is not None
        data = WebhookNews(delivery.user.username, delivery.webhook_id)
        return WebhookTestPayload(delivery.created_at, data)
