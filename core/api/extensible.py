"""Opening the schema's enums and unions, so that a generated client can read a later server.

In whatever the server sends, an enum becomes a string that lists its known values, and a tagged
union gains a last member that any tag fits. `closed` gives the exact schema of today back.
"""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from core.api.components import Schema, shared_fields

KNOWN_VALUES = "x-extensible-enum"
_CATCH_ALL = "x-catch-all"
_NO_TAG = "unknown"
"""Never sent. Validators want every member of a union in its mapping."""
SCHEMAS = "#/components/schemas/"


def open_replies(result: Schema, **_: Any) -> Schema:
    """A drf-spectacular hook."""
    schemas = result["components"]["schemas"]
    for name in sorted(sent_components(result)):
        for node in list(nodes(schemas[name])):
            if "discriminator" in node:
                whole = name if node is schemas[name] else None
                other, schemas[other] = _catch_all(node, whole, schemas)
                # `anyOf`, since generators then take the first member that fits.
                node["anyOf"] = [*node.pop("oneOf"), {"$ref": SCHEMAS + other}]
                node["discriminator"]["mapping"][_NO_TAG] = SCHEMAS + other
            elif len(values := node.get("enum", ())) > 1:
                node[KNOWN_VALUES] = node.pop("enum")
                node["description"] = f"{node.get('description', '')} {_listed(values)}".lstrip()
    result["components"]["schemas"] = dict(sorted(schemas.items()))
    return result


def closed(document: Schema) -> Schema:
    """A copy in which only the known values and members fit."""
    document = deepcopy(document)
    schemas = {n: s for n, s in document["components"]["schemas"].items() if _CATCH_ALL not in s}
    document["components"]["schemas"] = schemas
    for node in [node for schema in schemas.values() for node in nodes(schema)]:
        if "discriminator" in node and "anyOf" in node:
            node["oneOf"] = node.pop("anyOf")[:-1]
            del node["discriminator"]["mapping"][_NO_TAG]
        elif KNOWN_VALUES in node:
            node["enum"] = node.pop(KNOWN_VALUES)
            if about := node.pop("description").removesuffix(_listed(node["enum"])).rstrip():
                node["description"] = about
    return document


def _listed(values: list[object]) -> str:
    return f"Known values: {', '.join(f'`{value}`' for value in values)}."


def _catch_all(union: Schema, name: str | None, schemas: Schema) -> tuple[str, Schema]:
    """Its name and schema. Unions that have no name of their own share one for each tag field."""
    tag = union["discriminator"]["propertyName"]
    first = schemas[union["oneOf"][0]["$ref"].removeprefix(SCHEMAS)]
    fields = {field: first["properties"][field] for field in shared_fields(name)}
    title = f"Unknown{name or f'By{tag.title()}'}"
    return title, {
        "title": title,
        "description": f"One whose `{tag}` was added after this schema was written.",
        "type": "object",
        "properties": {tag: {"type": "string"}, **deepcopy(fields)},
        "required": [tag, *(field for field in fields if field in first["required"])],
        _CATCH_ALL: True,
    }


def sent_components(document: Schema) -> set[str]:
    replies = [o["responses"] for path in document["paths"].values() for o in path.values()]
    pending, found = list(_references([replies, document.get("webhooks")])), set()
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += _references(document["components"]["schemas"][name])
    return found


def _references(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"].removeprefix(SCHEMAS)
        node = list(node.values())
    if isinstance(node, list):
        for part in node:
            yield from _references(part)


def nodes(schema: object) -> Iterator[Schema]:
    """The schema, and each that is written inside it."""
    if isinstance(schema, dict):
        yield schema
        parts = [*schema.get("properties", {}).values(), *schema.get("prefixItems", ())]
        parts += [*schema.get("anyOf", ()), *schema.get("oneOf", ())]
        for part in (*parts, schema.get("items"), schema.get("additionalProperties")):
            yield from nodes(part)
