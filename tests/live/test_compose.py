"""docker-compose.yml without Docker: each service's own command, run from the installed wheel.

Only addresses are changed, to loopback. The wheel is built from the files that `.dockerignore`
lets through, and its environment borrows the dependencies of this one.
"""

import json
import re
import shutil
import signal
import subprocess
import sysconfig
import venv
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random

import httpx
import psutil
import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from tests.harness.player import PASSWORD, Player, next_to_move, play_to_the_end
from tests.harness.processes import HOST, NotInstalled, end, eventually, free_port, is_listening
from tests.harness.server import without_settings
from tests.harness.stores import Postgres, Redis

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
LASTING = [name for name, service in SERVICES.items() if "build" in service and name != "prepare"]
DOT_ENV = {
    "BELLPOST_SECRET_KEY": "0123456789abcdef" * 4,
    "POSTGRES_PASSWORD": "not-for-the-logs",
    "BELLPOST_METRICS_TOKEN": "only-for-prometheus",
    "BELLPOST_PROXIES": "1",
}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The `bin` folder of a fresh virtual environment with the server and the client in it."""
    folder = tmp_path_factory.mktemp("wheel")
    (folder / "source/docs").mkdir(parents=True)
    for name in re.findall(r"^!(.+)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        if (ROOT / name).is_dir():
            no_caches = shutil.ignore_patterns("__pycache__")
            shutil.copytree(ROOT / name, folder / "source" / name, ignore=no_caches)
        else:
            shutil.copy(ROOT / name, folder / "source" / name)
    venv.create(folder / "venv", symlinks=True)
    [packages] = folder.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = ["-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-build-isolation"]
    both = [folder / "source", ROOT / "clients/python"]
    subprocess.run([folder / "venv/bin/python", *install, "--no-compile", *both], check=True)
    return folder / "venv/bin"


class Stack:
    def __init__(self, folder, programs, postgres, redis):
        self.folder, self.postgres, self.redis = folder, postgres, redis
        self.programs, self.port, self.processes = programs, free_port(), {}
        self.url = f"http://{HOST}:{self.port}"
        self.http = httpx.Client(base_url=self.url, trust_env=False, timeout=90)
        self.addresses = {
            "@postgres/bellpost": f"@{HOST}:{postgres.port}/postgres",
            "//redis/": f"//{HOST}:{redis.port}/",
        }

    def spawning(self, name, command):
        """As in a container, each service has a data folder of its own."""
        home = self.folder / name
        home.mkdir(exist_ok=True)
        environment = without_settings() | DOT_ENV | {"BELLPOST_DATA_DIR": str(home)}
        for setting, value in SERVICES[name]["environment"].items():
            value = re.sub(r"\$\{(\w+):\?.*?\}", lambda found: DOT_ENV[found[1]], value)
            for theirs, ours in self.addresses.items():
                value = value.replace(theirs, ours)
            environment[setting] = value
        words = [{"0.0.0.0": HOST, "8000": str(self.port)}.get(word, word) for word in command]
        return {"args": [self.programs / words[0], *words[1:]], "env": environment, "cwd": home}

    def run(self, name, command):
        return subprocess.run(**self.spawning(name, command), capture_output=True, text=True)

    def start(self, name):
        with (self.folder / f"{name}.log").open("ab") as log:
            spawning = self.spawning(name, SERVICES[name]["command"])
            self.processes[name] = subprocess.Popen(**spawning, stdout=log, stderr=log)

    def stop(self, name):
        return end(self.processes.pop(name), signal.SIGTERM)

    def stop_all(self):
        for process in self.processes.values():
            process.terminate()
        for process in self.processes.values():
            process.wait(30)

    def is_healthy(self, name):
        kind, *command = SERVICES[name]["healthcheck"]["test"]
        assert kind == "CMD"
        return self.run(name, command).returncode == 0

    def text(self, name):
        return (self.folder / f"{name}.log").read_text()

    def lines(self, name, **wanted):
        lines = map(json.loads, self.text(name).split("\n")[:-1])
        return [line for line in lines if wanted.items() <= line.items()]

    def metric(self, name, **labels):
        """On a new connection, so that any of the processes may answer."""
        headers = {"Authorization": "Bearer only-for-prometheus", "Connection": "close"}
        families = text_string_to_metric_families(self.http.get("/metrics", headers=headers).text)
        samples = (sample for family in families for sample in family.samples)
        return sum(s.value for s in samples if (s.name, s.labels) == (f"bellpost_{name}", labels))


@pytest.fixture(scope="module")
def stack(installed, tmp_path_factory):
    with ExitStack() as running:
        try:
            stores = running.enter_context(Postgres()), running.enter_context(Redis())
        except NotInstalled as missing:
            pytest.skip(str(missing))
        stack = Stack(tmp_path_factory.mktemp("compose"), installed, *stores)
        running.callback(stack.stop_all)
        stack.start("web")
        eventually(lambda: is_listening(stack.port), "the web server")
        stack.unprepared = stack.http.get("/readyz"), stack.is_healthy("web")
        stack.prepared = stack.run("prepare", SERVICES["prepare"]["command"])
        for name in LASTING[1:]:
            stack.start(name)
        yield stack


def test_every_service_becomes_healthy_once_the_database_is_prepared(stack):
    ready, was_healthy = stack.unprepared
    assert (ready.status_code, ready.json()["database"], was_healthy) == (
        503,
        "not_migrated",
        False,
    )
    assert (stack.prepared.returncode, stack.prepared.stderr) == (0, "")
    assert "login" not in stack.prepared.stdout
    eventually(lambda: len(list(stack.folder.glob("*/heartbeats/*"))) == 4, "the heartbeats")
    assert [name for name in LASTING if not stack.is_healthy(name)] == []
    assert stack.run("steps", ["bellpost", "health", "beat"]).returncode == 1
    assert stack.http.get("/readyz", headers={"Host": "10.1.2.3"}).json()["status"] == "ok"


def test_the_wheel_has_its_pages_and_files_and_leaves_the_client_its_name(stack, installed):
    for path in ("/", "/rules/clamor/", "/rules/clash/", "/admin/login/", "/api/v1/docs/"):
        page = stack.http.get(path)
        links = re.findall(r'(?:src|href)="(/static/[^"]+)"', page.text)
        assert (page.status_code, bool(links)) == (200, True)
        assert [link for link in links if not stack.http.get(link).is_success] == []
    assert stack.run("web", ["bellpost-cli", "--help"]).returncode == 0


def test_an_installed_server_keeps_its_data_in_the_users_folder(installed, tmp_path):
    environment = without_settings() | {"HOME": str(tmp_path), "XDG_DATA_HOME": ""}
    subprocess.run([installed / "bellpost", "health", "beat"], env=environment, cwd=tmp_path)
    assert [key.parent.name for key in tmp_path.rglob("secret-key")] == ["bellpost"]


def test_the_ai_extra_gives_an_environment_that_runs_outside_the_checkout(installed, tmp_path):
    program = """
import importlib.metadata, sys
from games import environment
for game in ("clamor", "clash"):
    env = environment.env(game)
    env.reset(seed=1)
    for agent in env.agent_iter(20):
        env.step(env.action_space(agent).sample(env.last()[0]["action_mask"]))
assert "django" not in sys.modules
print(environment.__file__, *importlib.metadata.requires("bellpost"), sep="\\n")
"""
    command = [installed / "python", "-c", program]
    output = subprocess.check_output(command, env=without_settings(), cwd=tmp_path, text=True)
    file, *requirements = output.splitlines()
    assert Path(file).is_relative_to(installed.parent)
    extra = {re.match(r"\w+", line)[0] for line in requirements if re.search("extra == .ai.", line)}
    assert extra == {"gymnasium", "numpy", "pettingzoo"}
    assert sum("pettingzoo" in line for line in requirements) == 1


def test_a_match_against_a_bot_is_played_logged_and_measured(stack):
    ana = Player(stack.url)
    match = ana.host("clamor", {"bot": "random"})
    ana.send(match, ["no such option"])
    assert play_to_the_end([ana], match, Random(1))["status"] == "finished"
    last = ana.http.get(f"matches/{match['id']}/").headers["X-Request-ID"]
    [line] = eventually(lambda: stack.lines("web", request_id=last), "the last line")
    assert (line["match_id"], line["status"]) == (match["id"], 200)
    task = {"match_id": match["id"], "task": "games.tasks.play_bots"}
    eventually(lambda: stack.lines("bots", **task), "the bot's line")

    moves = stack.lines("web", path=f"/api/v1/matches/{match['id']}/moves/")
    accepted = sum(move["status"] == 200 for move in moves)
    assert 0 < accepted < len(moves)
    for _ in range(8):
        assert stack.metric("move_duration_seconds_count", outcome="accepted") == accepted
    assert stack.metric("move_duration_seconds_count", outcome="refused") == len(moves) - accepted
    assert stack.http.get("/metrics").status_code == 401


def test_limits_and_logs_see_the_address_that_the_proxy_saw(stack):
    def guess(address):
        headers = {"X-Forwarded-For": f"203.0.113.9, {address}", "X-Request-ID": f"from-{address}"}
        return stack.http.post("/api/v1/accounts/password-resets/", json=asked, headers=headers)

    asked = {"email": "nobody@example.org"}
    # Twice the limit, since a new period may begin part-way.
    assert 429 in (guess("192.0.2.1").status_code for _ in range(42))
    assert guess("192.0.2.2").status_code == 202
    [line] = eventually(lambda: stack.lines("web", request_id="from-192.0.2.2"), "its line")
    assert line["client"] == "192.0.2.2"


def test_a_stopped_worker_shows_as_lag(stack):
    assert stack.stop("deliveries") == 0
    eventually(lambda: stack.metric("queue_lag_seconds", queue="deliveries") > 1, "lag")
    assert stack.metric("queue_length", queue="deliveries") >= 1
    stack.start("deliveries")
    eventually(lambda: not stack.metric("queue_lag_seconds", queue="deliveries"), "no lag")


def test_a_killed_web_process_is_replaced_and_its_counts_are_kept(stack):
    ana = Player(stack.url)
    accepted = partial(stack.metric, "move_duration_seconds_count", outcome="accepted")
    count = accepted() + 1
    ana.send(next_to_move([ana], ana.host("clamor", {"bot": "random"}))[1], ["keep"])
    eventually(lambda: accepted() == count, "the move to be counted")
    for process in psutil.Process(stack.processes["web"].pid).children():
        process.kill()
    eventually(lambda: len(stack.lines("web", logger="bellpost.web")) == 4, "two new processes")
    assert accepted() == count


def test_no_secret_reaches_a_log_even_while_the_stores_are_down(stack):
    ana = Player(stack.url)
    match = ana.host("clamor", {"link": True})
    link, key = (
        match["seats"][1]["invitation"]["secret"],
        "1-d0abcd-0f1e2d3c4b5a69788796a5b4c3d2e1f0",
    )
    paths = [
        f"/matches/{match['id']}/?invitation={link}",
        f"/accounts/password/reset/key/{key}/",
        f"/accounts/unsubscribe/{key}/",
        f"/oauth/authorize/?client_id=x&code={key}",
    ]
    eventually(lambda: "mail was not sent" in stack.text("deliveries"), "the verification mail")
    stack.redis.stop()
    try:
        assert stack.http.get("/readyz").json()["status"] == "degraded"
        stack.postgres.stop()
        try:
            assert stack.http.get("/readyz").status_code == 503
            assert stack.http.get("/healthz").status_code == 200
            assert (stack.metric("database_up"), stack.metric("broker_up")) == (0, 0)
            last = [stack.http.get(path) for path in paths][-1].headers["X-Request-ID"]
        finally:
            stack.postgres.start()
    finally:
        stack.redis.start()
    eventually(lambda: stack.http.get("/readyz").json()["status"] == "ok", "recovery")
    [heartbeat] = stack.folder.glob("steps/heartbeats/*")
    for _ in range(2):
        heartbeat.unlink()
        eventually(heartbeat.exists, "the worker's heartbeat to go on")
    eventually(lambda: stack.lines("web", request_id=last, message="Request"), "the last line")

    token = ana.http.headers["Authorization"].removeprefix("Bearer ")
    secrets = [token, link, key, PASSWORD, "confirm-email", *list(DOT_ENV.values())[:3]]
    for name in LASTING:
        assert all(line["level"] for line in stack.lines(name))
        assert [secret for secret in secrets if secret in stack.text(name)] == []


def test_the_file_has_no_default_secret_and_the_image_no_root():
    secrets = re.findall(r"\$\{\w+(.?.?)", (ROOT / "docker-compose.yml").read_text())
    assert set(secrets) == {":?"}
    [user] = re.findall(r"^USER (\d+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    assert int(user) > 0
