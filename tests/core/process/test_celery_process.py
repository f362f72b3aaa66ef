import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from queue import Empty

from kombu import Connection

from core.process import embedded_broker, supervisor
from tests.harness.processes import eventually

ONLY_FOR_THE_WEB = ["config.urls", "accounts.admin", "rest_framework.serializers"]
ONLY_WHEN_USED = ["networkx", "numpy", "openpyxl", "PIL", "httpx", "pywebpush", "aiohttp"]
ONLY_WHEN_USED += ["lxml", "imapclient"]


def in_a_worker(statement):
    script = (
        "import sys; from core.process.celery_process import worker_app;"
        f"worker_app().loader.import_default_modules(); {statement}"
    )
    environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "config.settings"}
    return subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)


def test_an_idle_worker_loads_nothing_that_it_does_not_need():
    loaded = set(in_a_worker("print(*sys.modules)").split())
    assert "games.tasks" in loaded
    assert loaded & {*ONLY_FOR_THE_WEB, *ONLY_WHEN_USED} == set()


def test_a_worker_can_import_requests_as_mail_backends_and_error_reporters_do():
    assert in_a_worker("import requests; print(requests.codes.ok)") == "200\n"


def test_a_worker_stops_without_a_line_that_would_spoil_its_json_log(tmp_path, settings):
    environment = {
        **os.environ,
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "BELLPOST_DATA_DIR": str(tmp_path),
        "PYTHONPATH": str(settings.BASE_DIR),
    }
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(supervisor.worker("steps"), env=environment, **pipes) as worker:
        try:
            eventually(lambda: list(tmp_path.glob("heartbeats/*")), "the worker's heartbeat")
        finally:
            worker.terminate()
        assert (worker.stdout.read(), worker.wait()) == (b"", 0)


def test_the_embedded_broker_gives_each_message_to_one_worker_in_order(tmp_path):
    options = {"path": str(tmp_path / "broker.sqlite3")}

    def connect():
        return Connection("file", transport=embedded_broker.Transport, transport_options=options)

    def take_all(name):
        taken = []
        with connect() as connection, connection.SimpleQueue(name, no_ack=True) as queue:
            try:
                while True:
                    taken.append(queue.get_nowait().payload)
            except Empty:
                return taken

    with connect() as connection:
        connection.SimpleQueue("bots").put("for the bots")
        steps = connection.SimpleQueue("steps")
        for number in range(300):
            steps.put(number)
    with ThreadPoolExecutor(4) as workers:
        shares = list(workers.map(take_all, ["steps"] * 4))
    assert sorted(number for share in shares for number in share) == list(range(300))
    assert all(share == sorted(share) for share in shares)
    assert take_all("bots") == ["for the bots"]
