"""Replies as a later release might send them."""

from collections import defaultdict

from core.api.extensible import KNOWN_VALUES

LATER = "later"


def later_server(document):
    """A rewrite for `LossyProxy`: new fields, and new values of every enum and of some tags."""
    schemas, known = document["components"]["schemas"], defaultdict(set)

    def values(shape):
        shape = schemas[shape["$ref"].rpartition("/")[2]] if "$ref" in shape else shape
        parts = [] if "discriminator" in shape else shape.get("anyOf", [])
        parts = [*parts, shape["items"]] if "items" in shape else parts
        return {*shape.get(KNOWN_VALUES, ()), *(value for part in parts for value in values(part))}

    for schema in schemas.values():
        for field, shape in schema.get("properties", {}).items():
            known[field] |= values(shape)
    known["type"] |= {"turn_started", "damage", "triggered"}
    known["kind"] |= {"artifact", "building"}

    def grown(node, field=""):
        if isinstance(node, list):
            return [grown(part, field) for part in node]
        if isinstance(node, dict):
            more = {"omen": 1} if node.keys() & {"id", "seq", "key"} else {}
            return {name: grown(part, name) for name, part in node.items()} | more
        return LATER if node in known[field] else node

    return lambda body: [grown(body)]
