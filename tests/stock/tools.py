"""The stock tools, which `make install` puts apart from the project's own dependencies."""

import os
import subprocess
from pathlib import Path

import pytest
import yaml

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
CONTRACT = ROOT / "openapi.yaml"
NODE_BIN, PYTHON_BIN = HERE / "node_modules/.bin", ROOT / ".venv/stock/bin"

_OFFLINE = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true", "NO_PROXY": "*"}


def run(program, *arguments, folder):
    """What it printed."""
    if isinstance(program, Path) and not program.exists():
        pytest.skip(f"There is no {program.name}. Run `make install`, with npm on PATH.")
    done = subprocess.run(
        [program, *arguments],
        cwd=folder,
        env=os.environ | _OFFLINE,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout + done.stderr


def read(text):
    return yaml.load(text, yaml.CSafeLoader)


def operations(document, part="paths"):
    return {o["operationId"]: o for path in document[part].values() for o in path.values()}
