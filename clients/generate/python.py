"""The Python client's generated folder: its types, its routes, and its blocking twin."""

import json
import re
import subprocess
import sys
from pathlib import Path

from clients.generate.contract import NOTICE, PREFIX, Json, Route, routes

PACKAGE = Path("clients/python/src/bellpost")

_TYPE_OPTIONS = """
    --input-file-type openapi --output-model-type typing.TypedDict --target-python-version 3.11
    --enum-field-as-literal all --use-schema-description --strict-nullable --disable-timestamp
    --no-use-closed-typed-dict --use-single-line-docstring
    --formatters builtin
"""
_TO_BLOCKING = {
    r"\b(async|await) ": "",
    r"\bAsync(?=[A-Z])": "",
    r"\basyncio\b": "time",
    r"\b(__)?a(?=(enter|exit)__|close\b|read\b|iter_bytes\b)": r"\1",
    r"\baclosing\b": "closing",
}


def files(document: Json, root: Path) -> dict[Path, str]:
    blocking = (root / PACKAGE / "client.py").read_text(encoding="utf-8")
    for pattern, replacement in _TO_BLOCKING.items():
        blocking = re.sub(pattern, replacement, blocking)
    sources = {"types": _types(document), "routes": _routes(document), "blocking": blocking}
    header = f"# {NOTICE}\n"
    return {PACKAGE / "generated/__init__.py": header} | {
        PACKAGE / f"generated/{name}.py": header + source for name, source in sources.items()
    }


def _types(document: Json) -> str:
    """Typed dictionaries check nothing as they run, so a later server's additions pass through."""
    command = [sys.executable, "-m", "datamodel_code_generator", *_TYPE_OPTIONS.split()]
    source = subprocess.check_output(command, input=json.dumps(document), encoding="utf-8")
    return source[source.index("from __future__") :].rstrip() + "\n"


def _routes(document: Json) -> str:
    lines = [
        '"""Every operation of the API, by its id, for `call` and `each`."""\n',
        "from bellpost.calls import Listing, Route",
        "from bellpost.generated import types as t\n",
    ]
    lines += [_route(route, document["components"]["schemas"]) for route in routes(document)]
    return "\n".join(lines) + "\n"


def _route(route: Route, schemas: Json) -> str:
    sent = route.operation.get("requestBody", {}).get("content", {})
    arguments = [json.dumps(route.method), json.dumps(route.path.removeprefix(PREFIX))]
    if route.takes_key:
        arguments.append("takes_key=True")
    elif not route.is_repeatable:
        arguments.append("repeatable=False")
    replies = {
        _type(media_type, content["schema"])
        for status, reply in route.operation["responses"].items()
        if status.startswith("2")
        for media_type, content in reply.get("content", {}).items()
    }
    reply = " | ".join(sorted(replies)) or "None"
    page = schemas.get(reply.removeprefix("t."), {}).get("properties", {})
    if set(page) == {"results", "next"}:
        kind = f"Listing[{reply}, {_component(page['results']['items'])}]"
    else:
        body = _component(sent["application/json"]["schema"]) if "application/json" in sent else ""
        kind = f"Route[{body or ('dict[str, object]' if sent else 'None')}, {reply}]"
    return f"{route.operation['operationId']} = {kind}({', '.join(arguments)})"


def _type(media_type: str, shape: Json) -> str:
    if media_type == "application/json":
        return _component(shape)
    return "str" if media_type.startswith("text/") else "bytes"


def _component(shape: Json) -> str:
    return f"t.{shape['$ref'].rpartition('/')[2]}"
