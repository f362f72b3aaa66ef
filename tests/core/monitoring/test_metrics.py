import re

import pytest
from django.db import connection
from kombu import Connection
from prometheus_client.parser import text_string_to_metric_families

from config.celery import app
from core.monitoring import queues, readiness
from core.monitoring.metrics import count_request, exposition
from core.process import embedded_broker
from games.matches import due_work
from games.models import Match
from tests.harness.player import seconds_clock

pytestmark = pytest.mark.usefixtures("in_process")


def gauges(*names):
    families = text_string_to_metric_families(exposition().decode())
    values = {sample.name: sample.value for family in families for sample in family.samples}
    return [values[f"bellpost_{name}"] for name in names]


def test_a_deadline_is_overdue_until_a_worker_deals_with_it(ana, ben, fake_time, monkeypatch):
    monkeypatch.setattr("core.monitoring.metrics.database_state", lambda: "ok")
    match = ben.join(ana.host({"user": "Ben"}, clock=seconds_clock(60)))
    overdue = ("overdue_deadlines", "deadline_lag_seconds", "matches_set_aside")
    fake_time.traveller.shift(65)
    assert gauges(*overdue) == [0, 0, 0]
    fake_time.traveller.shift(25)
    assert gauges(*overdue) == [1, 30, 0]
    assert gauges("overdue_deliveries") >= [2]
    due_work.advance(Match.objects.get().id)
    assert gauges(*overdue) == [0, 0, 0]
    with due_work.setting_aside(match["id"]):
        raise RuntimeError
    assert gauges("matches_set_aside") == [1]


def test_lag_on_the_embedded_broker_is_the_age_of_the_oldest_task(fake_time, settings, tmp_path):
    settings.BROKER_FILE = str(tmp_path / "broker.sqlite3")
    options = {"path": settings.BROKER_FILE}
    with Connection("file", transport=embedded_broker.Transport, transport_options=options) as line:
        for _ in range(2):
            app.send_task("games.tasks.play_bots", ["a match"], connection=line)
            fake_time.traveller.shift(20)
    assert queues.backlogs() == {"steps": (0, 0), "bots": (2, 40), "deliveries": (0, 0)}


def test_the_metrics_have_the_names_that_operators_are_told(db, settings, monkeypatch):
    monkeypatch.setattr("core.monitoring.metrics.database_state", lambda: "ok")
    count_request(200, 0.01, is_move=True)
    section = (settings.DOCS_DIR / "operating.md").read_text().partition("| `bellpost_…`")[2]
    cells = re.findall(r"^\| (`.*?) \|", section.partition("\n\n")[0], re.MULTILINE)
    exposed = re.findall(r"^# TYPE bellpost_(\w+)", exposition().decode(), re.MULTILINE)
    assert sorted(exposed) == sorted(re.findall(r"\w+", " ".join(cells)))


@pytest.mark.parametrize("cause", [None, "disk_full", "read_only", "locked", "not_permitted"])
def test_a_metric_says_why_no_move_could_be_stored(monkeypatch, cause):
    monkeypatch.setattr(readiness, "obstacle", lambda: cause)
    # Closing it would end the test's transaction.
    monkeypatch.setattr(connection, "close", lambda: None)
    blocked = re.findall(r'^bellpost_moves_blocked{cause="(\w+)"} 1', exposition().decode(), re.M)
    assert blocked == ([cause] if cause else [])
    assert gauges("database_up") == [cause is None]
