"""The webhooks' place in the OpenAPI document."""

from typing import Any

from accounts.models.deliveries import Topic
from core.api.components import Schema, reference
from games.notifications.registry import KINDS

_HEADERS = {
    "webhook-id": "The delivery's id, which is the same on every attempt.",
    "webhook-timestamp": "When this attempt was made, in seconds since 1970.",
    "webhook-signature": "`v1,` and an HMAC, by the Standard Webhooks scheme.",
}


def add_webhooks(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular hook that describes the requests which the server makes."""
    payloads = {kind.topic: kind.payload_type for kind in KINDS}
    headers = [
        {
            "in": "header",
            "name": n,
            "required": True,
            "description": d,
            "schema": {"type": "string"},
        }
        for n, d in _HEADERS.items()
    ]
    result["webhooks"] = {
        topic: {
            "post": {
                "operationId": f"on_{topic.replace('.', '_')}",
                "summary": topic,
                "description": payload.__doc__,
                "tags": ["callbacks"],
                # No token is sent: the signature says who calls.
                "security": [],
                "parameters": headers,
                "requestBody": {
                    "required": True,
                    "content": {"application/json": {"schema": reference(payload)}},
                },
                "responses": {
                    "2XX": {"description": "Received."},
                    "410": {"description": "Switch this webhook off."},
                    "default": {"description": "Try again later."},
                },
            }
        }
        for topic in Topic.values
        if (payload := payloads.get(topic))
    }
    return result
