"""Settings are read as a process starts, so each case here starts one."""

import json
import re
import socket
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.harness.processes import HOST, NotInstalled, eventually, free_port, is_listening
from tests.harness.server import MANAGE, Server
from tests.harness.stores import PgBouncer

ROOT = Path(__file__).parents[2]
PRODUCTION = {
    "BELLPOST_SECRET_KEY": "0123456789abcdef" * 4,
    "BELLPOST_SITE_URL": "https://play.example.org",
    "BELLPOST_PROXIES": "1",
    "DATABASE_URL": f"postgres://u:hunter2@{HOST}:{free_port()}/db",
    "REDIS_URL": f"redis://{HOST}:{free_port()}/0",
}


def one_line(run):
    [line] = run.stderr.splitlines()
    assert run.returncode == 1
    assert "hunter2" not in line
    return line


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("DATABASE_URL", "mysql://u:hunter2@localhost/db"),
        ("DATABASE_URL", "postgres://u:hunter2/x@localhost/db"),
        ("DATABASE_URL", "postgres://u:hunter2@localhost"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:hunter2@localhost/zero"),
        ("BELLPOST_EMAIL_URL", "smpt://u:hunter2@localhost"),
        ("BELLPOST_SITE_URL", "https://a.example/play"),
        ("BELLPOST_ALLOWED_HOSTS", "https://a.example"),
        ("BELLPOST_WEBHOOK_ALLOWED_NETWORKS", "lan"),
        ("BELLPOST_DEBUG", "maybe"),
        ("BELLPOST_TURN_MAIL_DELAY_SECONDS", "9" * 20),
        ("BELLPOST_LOG_FORMAT", "xml"),
        ("BELLPOST_METRICS_TOKEN", "hunter2"),
        ("BELLPOST_DATA_DIR", __file__),
    ],
    ids=lambda value: Path(value).name,
)
def test_a_malformed_setting_is_named_in_one_line(tmp_path, setting, value):
    server = Server(tmp_path, **{setting: value})
    assert one_line(server.manage("serve", "--port", str(server.port))).startswith(setting)


@pytest.mark.parametrize("setting", ["BELLPOST_SECRET_KEY", "REDIS_URL", "BELLPOST_PROXIES"])
def test_a_setting_that_production_lacks_is_named_in_one_line(tmp_path, setting):
    server = Server(tmp_path, **PRODUCTION | {setting: ""})
    line = one_line(server.manage("web", "--port", str(server.port)))
    assert line.startswith(f"{setting} must be set")


@pytest.mark.parametrize("command", ["serve", "web"])
def test_a_taken_port_is_named_in_one_line(tmp_path, command):
    with socket.create_server((HOST, 0), reuse_port=True) as taken:
        port = str(taken.getsockname()[1])
        line = one_line(Server(tmp_path).manage(command, "--port", port))
    assert line.startswith(f"Cannot use port {port}: Address already in use")


def test_an_unreachable_database_is_named_in_one_line(tmp_path):
    server = Server(tmp_path, **PRODUCTION)
    line = one_line(server.manage("serve", "--port", str(server.port)))
    assert line.startswith("Cannot reach the database (see DATABASE_URL)")


@pytest.mark.parametrize("command", ["serve", "web", "worker steps", "beat"])
def test_nothing_starts_behind_a_pooler_in_transaction_mode(tmp_path, postgres, command):
    try:
        pooler = PgBouncer(postgres, "transaction")
    except NotInstalled as missing:
        pytest.skip(str(missing))
    with pooler:
        url = f"postgres://bellpost@{HOST}:{pooler.port}/postgres"
        server = Server(tmp_path, **PRODUCTION | {"DATABASE_URL": url})
        port = ["--port", str(server.port)] if command in ("serve", "web") else []
        line = one_line(server.manage(*command.split(), *port, timeout=60))
    assert line.startswith("DATABASE_URL leads to a pooler in transaction mode")


def test_a_service_names_an_unreachable_database_and_starts_all_the_same(tmp_path):
    server = Server(tmp_path, **PRODUCTION)
    command = [*MANAGE, "web", "--port", str(server.port)]
    with subprocess.Popen(command, env=server.environment, stderr=subprocess.PIPE) as web:
        try:
            assert json.loads(web.stderr.readline())["message"].startswith("Cannot reach the data")
            eventually(lambda: is_listening(server.port), "the web server")
            ready = httpx.get(f"{server.url}/readyz", trust_env=False, timeout=30)
            assert (ready.status_code, ready.json()["database"]) == (503, "unreachable")
        finally:
            web.kill()


def test_the_deployment_checks_find_nothing_in_production(tmp_path):
    server = Server(tmp_path, **PRODUCTION, BELLPOST_HSTS_PRELOAD="on")
    run = server.manage("check", "--deploy", "--fail-level", "DEBUG")
    assert (run.stderr, run.stdout) == ("", "System check identified no issues (0 silenced).\n")


def test_the_guide_lists_every_setting():
    read = set(re.findall(r'env\.\w+\(\s*"(\w+)"', (ROOT / "config/settings.py").read_text()))
    guide = (ROOT / "docs/operating.md").read_text()
    assert set(re.findall(r"^\| `([A-Z]+_[A-Z_]+)`", guide, re.MULTILINE)) == read
