"""What `redocly diff` finds between two contracts, but for the changes that docs/api.md allows."""

import json

from core.api.extensible import closed
from tests.stock.tools import NODE_BIN, run

_LOWER_BOUNDS = ("minimum", "minItems", "minLength")
_UPPER_BOUNDS = ("maximum", "maxItems", "maxLength")


def breaking_changes(released, current, folder):
    released, current = _exact(released), _exact(current)
    (folder / "released.json").write_text(json.dumps(released))
    (folder / "current.json").write_text(json.dumps(current))
    options = ("--format", "json", "--output", "diff.json", "--fail-on", "none")
    run(NODE_BIN / "redocly", "diff", "released.json", "current.json", *options, folder=folder)
    found = {
        f"{_place(change)}: {verdict['message']}"
        for change in json.loads((folder / "diff.json").read_text())["changes"]
        for verdict in change["verdicts"]
        if change["impact"] == "major" and not _is_allowed(change, verdict["ruleId"], current)
    }
    # Generated clients name their classes after these.
    gone = released["components"]["schemas"].keys() - current["components"]["schemas"].keys()
    return found | {f"{name}: The component was removed." for name in gone}


def _exact(document):
    """The server refuses a field that it does not know, so it is a break to drop one."""
    document = closed(document)
    for schema in document["components"]["schemas"].values():
        if "properties" in schema:
            schema.setdefault("additionalProperties", False)
    return document


def _place(change):
    pointer = (change.get("base") or change["revision"])["pointer"]
    return pointer.split("/")[3 if pointer.startswith("#/components/") else 2].replace("~1", "/")


def _is_allowed(change, rule, current):
    if rule == "schema-combinator-changed":
        return change["kind"] == "added" and _is_in_tagged_union(change["revision"], current)
    if rule == "schema-constraint-changed" and change["kind"] == "modified":
        bound = change["property"]
        before, now = (change[side].get("value") for side in ("base", "revision"))
        if bound in (*_LOWER_BOUNDS, *_UPPER_BOUNDS) and before is not None:
            return now is None or (now < before if bound in _LOWER_BOUNDS else now > before)
    return rule == "enum-values-added"


def _is_in_tagged_union(member, document):
    *steps, _keyword, _index = member["pointer"].split("/")[1:]
    for step in steps:
        name = step.replace("~1", "/")
        document = document[int(name) if isinstance(document, list) else name]
    return "discriminator" in document
