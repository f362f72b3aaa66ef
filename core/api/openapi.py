"""The last touches to the OpenAPI document: its tags, its examples, and less noise."""

from pathlib import Path
from typing import Any

import yaml

from core.api.components import Schema
from core.api.inputs import Body

EXAMPLES = Path(__file__).with_name("examples.yaml")
"""Calls to a real server, by operation id. `make clients` records them, with lists cut short."""

# In the order in which a client's author meets them, each with the first segments of its paths.
_TAGS = {
    "accounts": ("Sign up, and look after an account.", "accounts push blocks"),
    "access": ("Sign in, and manage tokens and OAuth apps.", "tokens apps authorisations"),
    "games": ("This server, its games, their modes and their clocks.", "site games clocks"),
    "decks": ("Decks and treasures.", "decks shared-decks treasures treasure-decks"),
    "matches": ("Start, find, play and follow matches.", "matches match-requests lobby watch"),
    "tournaments": ("Organise, enter and follow tournaments.", "tournaments"),
    "cards": ("Cards, and the releases that fix them.", "cards releases"),
    "players": ("Profiles, ratings, and reports to the moderators.", "players leaderboard reports"),
    "webhooks": ("Choose where the server calls you.", "webhooks"),
    # openapi-generator writes a tag's webhooks over its routes, so no route may have this one.
    "callbacks": ("Calls that the server makes to you.", ""),
    "studio": ("For staff: make cards and oversee matches.", "studio"),
}
_TAG_OF = {segment: tag for tag, (_, segments) in _TAGS.items() for segment in segments.split()}


def finish(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular hook."""
    _tidy(result)
    result["tags"] = [{"name": tag, "description": about} for tag, (about, _) in _TAGS.items()]
    examples = recorded_examples()
    for methods in (*result["paths"].values(), *result["webhooks"].values()):
        for operation in methods.values():
            operation["tags"] = [_TAG_OF.get(tag, tag) for tag in operation["tags"]]
            for name, call in examples.get(operation["operationId"], {}).items():
                _add_example(operation, name, call)
    return result


def recorded_examples() -> dict[str, Any]:
    examples: dict[str, Any] = yaml.load(EXAMPLES.read_text(encoding="utf-8"), yaml.CSafeLoader)
    return examples


def _add_example(operation: Schema, name: str, call: dict[str, Any]) -> None:
    """A webhook's call has only a body. One that has lost its place is left out."""
    status, places = str(call.get("status", "")), []
    if call["body"] is not None and not status.startswith("4"):
        places.append((operation.get("requestBody", {}), None, call["body"]))
    if status:
        replies = operation["responses"]
        if (reply := replies.get(status) or replies.get(f"{status[0]}XX")) is None:
            return
        if call["reply"] is not None:
            places.append((reply, call["media_type"], call["reply"]))
        if name == "done":
            sample = {"lang": "HTTP", "source": f"{call['call']}\n\nHTTP/1.1 {status}"}
            operation["x-codeSamples"] = [sample]
    for place, media_type, value in places:
        content = place.get("content", {})
        if (media := content.get(media_type or next(iter(content), ""))) is not None:
            media.setdefault("examples", {})[name] = {"value": value}


def _tidy(node: Any) -> None:
    if isinstance(node, dict):
        node.pop("x-spec-enum-id", None)
        if node.get("description") == Body.__doc__:
            del node["description"]
        # A field's default stands for "not given", and is not always a value that may be sent.
        if node.get("default") == "" and node.get("minLength"):
            del node["default"]
        node = list(node.values())
    if isinstance(node, list):
        for part in node:
            _tidy(part)
