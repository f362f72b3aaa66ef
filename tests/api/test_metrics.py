from prometheus_client.parser import text_string_to_metric_families

from config.monitoring.metrics import exposition
from games.models import Match
from games.services import due_work
from tests.harness.player import seconds_clock


def gauges(*names):
    families = text_string_to_metric_families(exposition().decode())
    values = {sample.name: sample.value for family in families for sample in family.samples}
    return [values[f"bellpost_{name}"] for name in names]


def test_a_deadline_is_overdue_until_a_worker_deals_with_it(ana, ben, hourglass, monkeypatch):
    monkeypatch.setattr("config.monitoring.metrics.database_state", lambda: "ok")
    match = ben.join(ana.host({"user": "Ben"}, clock=seconds_clock(60)))
    overdue = ("overdue_deadlines", "overdue_seconds", "matches_set_aside")
    hourglass.traveller.shift(65)
    assert gauges(*overdue) == [0, 0, 0]
    hourglass.traveller.shift(25)
    assert gauges(*overdue) == [1, 30, 0]
    assert gauges("overdue_deliveries") >= [2]
    due_work.advance(Match.objects.get().id)
    assert gauges(*overdue) == [0, 0, 0]
    with due_work.setting_aside(match["id"]):
        raise RuntimeError
    assert gauges("matches_set_aside") == [1]
