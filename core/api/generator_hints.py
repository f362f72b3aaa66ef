"""Marks without which openapi-generator's Java client misreads a valid schema."""

from typing import Any

from core.api.components import Schema
from core.api.extensible import SCHEMAS, nodes, sent_components

NULLABLE = "x-nullable"


def add_hints(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular hook."""
    schemas = result["components"]["schemas"]
    # Java refuses null for a union, such as a waiting match's view, unless the union allows it.
    for node in [node for schema in schemas.values() for node in nodes(schema)]:
        members = node.get("anyOf") or node.get("oneOf") or []
        for member in members if {"type": "null"} in members else ():
            named = schemas.get(member.get("$ref", "").removeprefix(SCHEMAS), member)
            if "discriminator" in named:
                named[NULLABLE] = True
    # It sends an empty list or map for one that was left out, so a PATCH would clear it.
    for name in schemas.keys() - sent_components(result):
        for field, shape in schemas[name].get("properties", {}).items():
            is_optional = field not in schemas[name].get("required", ())
            if is_optional and shape.get("type") in ("array", "object"):
                shape[NULLABLE] = True
    return result
