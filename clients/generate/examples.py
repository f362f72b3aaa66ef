"""The contract's examples: recorded from a real server, and again when they no longer fit."""

import json
import subprocess
import sys
from pathlib import Path

from clients.generate.contract import Json, as_yaml
from tests.harness.strict import StrictContract


def faults(document: Json) -> dict[str, str]:
    """By operation id, for each that has no example or one that does not fit."""
    strict, found = StrictContract(document), {}
    for methods in (*document["paths"].values(), *document["webhooks"].values()):
        for operation in methods.values():
            name = operation["operationId"]
            places = [operation.get("requestBody", {}), *operation["responses"].values()]
            shown = [
                (content["schema"], example["value"])
                for place in places
                for content in place.get("content", {}).values()
                for example in content.get("examples", {}).values()
            ]
            if not ("x-codeSamples" in operation or (shown and "callbacks" in operation["tags"])):
                found[name] = f"{name} has no example. Call it in tests/examples/calls.py."
            for fault in (fault for pair in shown for fault in strict.faults(*pair)):
                found.setdefault(name, f"An example of {name} does not fit: {fault}")
    return found


def record(document: Json, root: Path, only: set[str] | None) -> None:
    """Other operations keep what they have, so that ids and times do not all change."""
    from core.api.openapi import EXAMPLES, recorded_examples

    command = [sys.executable, "-m", "tests.examples.record"]
    fresh = json.loads(
        subprocess.check_output(command, input=json.dumps(document), cwd=root, text=True)
    )
    kept = {} if only is None else {n: c for n, c in recorded_examples().items() if n not in only}
    examples = {name: kept.get(name, calls) for name, calls in sorted(fresh.items())}
    EXAMPLES.write_text(as_yaml(examples), encoding="utf-8")
