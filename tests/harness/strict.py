"""Checking replies as the strictest generated client would: no field missing, and none unknown."""

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, validators

from core.api.extensible import closed

Json = dict[str, Any]


def _by_tag(validator: Any, members: list[Any], instance: Any, node: Json) -> Iterator[Any]:
    """`oneOf` by its discriminator, which is far quicker than trying every member."""
    if tags := node.get("discriminator"):
        tag = instance.get(tags["propertyName"]) if isinstance(instance, dict) else None
        members = [{"$ref": tags["mapping"][tag]}] if tag in tags["mapping"] else [False]
    yield from Draft202012Validator.VALIDATORS["oneOf"](validator, members, instance, node)


TaggedValidator = validators.extend(Draft202012Validator, {"oneOf": _by_tag})  # type: ignore[no-untyped-call]


class StrictContract:
    def __init__(self, document: Json) -> None:
        self._paths = document["paths"]
        self._closed = {
            name: {"additionalProperties": False, **shape} if "properties" in shape else shape
            for name, shape in closed(document)["components"]["schemas"].items()
        }

    def faults(self, shape: Json, value: object) -> list[str]:
        whole = {**shape, "components": {"schemas": self._closed}}
        validator = TaggedValidator(whole, format_checker=Draft202012Validator.FORMAT_CHECKER)
        return [f"{e.json_path}: {e.message[-300:]}" for e in validator.iter_errors(value)]

    def shape_of(self, method: str, path: str, status: int, media_type: str) -> Json:
        fitting = [p for p in self._paths if re.fullmatch(re.sub(r"{\w+}", "[^/]+", p), path)]
        replies = self._paths[min(fitting, key=lambda p: p.count("{"))][method.lower()]["responses"]
        reply = replies.get(str(status)) or replies[f"{status // 100}XX"]
        shape: Json = reply["content"][media_type]["schema"]
        return shape
