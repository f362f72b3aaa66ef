"""The TypeScript client's generated folder: its types, and which calls may be sent again."""

import json
import re
import subprocess
import sys
from copy import deepcopy
from pathlib import Path

from clients.generate.contract import NOTICE, Json, Route, routes

PACKAGE = Path("clients/typescript")
_METHODS = ("get", "put", "post", "delete", "patch", "options", "head", "trace")


def files(document: Json, root: Path) -> dict[Path, str]:
    program = root / PACKAGE / "node_modules/.bin/openapi-typescript"
    if not program.exists():
        sys.exit(f"This needs Node 20 or newer, and `npm ci` in {PACKAGE}.")
    command = [str(program), "--default-non-nullable=false"]
    # Not from the root, where it would lint by redocly.yaml with a Redocly of its own.
    types = subprocess.check_output(
        command, input=_with_shared_errors(document), encoding="utf-8", cwd=root / PACKAGE
    )
    risky = [route for route in routes(document) if not route.is_repeatable]
    lists = {
        "Calls that honour `Idempotency-Key`": ("keyed", [r for r in risky if r.takes_key]),
        "Calls that may not be sent twice": ("onceOnly", [r for r in risky if not r.takes_key]),
    }
    paths = "".join(
        f"\n/** {about}. */\nexport const {name}: readonly string[] = "
        f"{json.dumps([_call(route) for route in listed], indent=2)};\n"
        for about, (name, listed) in lists.items()
    )
    folder = PACKAGE / "src/generated"
    return {
        folder / "schema.ts": f"// {NOTICE}\n{_compact(types[types.index('export ') :])}",
        folder / "repeats.ts": f"// {NOTICE}\n{paths}",
    }


def _call(route: Route) -> str:
    return f"{route.method} {route.path}"


def _with_shared_errors(document: Json) -> str:
    """The generator would otherwise spell the same two replies out for every operation."""
    document, names = deepcopy(document), {"4XX": "Refused", "5XX": "Failed"}
    shared = document["components"].setdefault("responses", {})
    for route in routes(document):
        replies = route.operation["responses"]
        for status in names.keys() & replies.keys():
            shared[names[status]] = replies[status]
            replies[status] = {"$ref": f"#/components/responses/{names[status]}"}
    return json.dumps(document, sort_keys=True)


def _compact(types: str) -> str:
    """Many of the lines only say what a path or a reply lacks."""
    unused = {f"{method}?: never;" for method in _METHODS}
    lines = [line for line in types.splitlines() if line.strip() not in unused]
    text = "\n".join(line.replace("    ", "  ") for line in lines) + "\n"
    for block in (
        ["parameters: {", *(f"{p}?: never;" for p in ("query", "header", "path", "cookie")), "};"],
        ["headers: {", "[name: string]: unknown;", "};"],
    ):
        text = re.sub(r"\s+".join(map(re.escape, block)), " ".join(block), text)
    return text
