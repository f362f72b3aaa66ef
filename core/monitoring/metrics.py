"""Prometheus metrics. This is imported only when `BELLPOST_METRICS_TOKEN` is set.

The processes of one `web` command count requests in files that any of them can add up. Everything
else is read from the database and the broker when it is asked for.
"""

import os
from collections.abc import Iterator
from functools import cache
from typing import get_args

from django.db import Error
from prometheus_client import CollectorRegistry, Counter, Histogram, Metric, generate_latest
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector

from core.db.writability import Obstacle
from core.monitoring import queues
from core.monitoring.overdue import OverdueWork, overdue_work
from core.monitoring.readiness import DatabaseState, database_state

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
_CAUSES = ("unreachable", "not_migrated", *get_args(Obstacle))

_counted = CollectorRegistry()
_REQUESTS = Counter("bellpost_http_requests", "Requests answered.", ["status"], registry=_counted)
_MOVES = Histogram(
    "bellpost_move_duration_seconds",
    "From the arrival of a player's move to its reply.",
    ["outcome"],
    buckets=(0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10),
    registry=_counted,
)
_ACCEPTED, _REFUSED, _FAILED = (_MOVES.labels(name) for name in ("accepted", "refused", "failed"))


def count_request(status: int, seconds: float, is_move: bool) -> None:
    _requests(status).inc()
    if is_move:
        (_ACCEPTED if status < 400 else _REFUSED if status < 500 else _FAILED).observe(seconds)


@cache
def _requests(status: int) -> Counter:
    return _REQUESTS.labels(status)


def exposition() -> bytes:
    return generate_latest(_Everything())


class _Everything:
    def collect(self) -> Iterator[Metric]:
        if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
            yield from MultiProcessCollector(None).collect()  # type: ignore[no-untyped-call]
        else:
            for metric in _counted.collect():
                # Several processes cannot give these, and the metrics should not depend on that.
                metric.samples = [one for one in metric.samples if "_created" not in one.name]
                yield metric
        yield from _of_the_broker()
        yield from _of_the_database()


def _of_the_broker() -> Iterator[Metric]:
    backlogs = queues.backlogs()
    yield _gauge("broker_up", "Whether the broker answers.", backlogs is not None)
    length = GaugeMetricFamily("bellpost_queue_length", "Tasks waiting.", labels=["queue"])
    lag = GaugeMetricFamily(
        "bellpost_queue_lag_seconds", "How long the oldest task has waited.", labels=["queue"]
    )
    for queue, backlog in (backlogs or {}).items():
        length.add_metric([queue], backlog.length)
        lag.add_metric([queue], backlog.lag_seconds)
    yield from (length, lag)


def _of_the_database() -> Iterator[Metric]:
    state, late = _state_and_overdue_work()
    yield _gauge("database_up", "Whether the database could store a move.", state == "ok")
    blocked = GaugeMetricFamily("bellpost_moves_blocked", "Why it could not.", labels=["cause"])
    for cause in _CAUSES:
        blocked.add_metric([cause], cause == state)
    yield blocked
    if late:
        yield _gauge("overdue_deadlines", "Matches whose deadline or step is late.", late.matches)
        yield _gauge("deadline_lag_seconds", "The longest of those delays.", late.worst_seconds)
        yield _gauge(
            "overdue_deliveries", "Mails and webhook calls that are late.", late.deliveries
        )
        yield _gauge("matches_set_aside", "Matches that crash their worker.", late.set_aside)


def _state_and_overdue_work() -> tuple[DatabaseState, OverdueWork | None]:
    try:
        state = database_state()
        return state, overdue_work() if state == "ok" else None
    except Error:
        return "unreachable", None


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"bellpost_{name}", meaning, value)
