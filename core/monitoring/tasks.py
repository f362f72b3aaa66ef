"""Celery's side of monitoring: our logs in place of its own, ids in them, and heartbeats."""

import logging
import logging.config
import time
import warnings
from typing import Any

from celery import Celery, bootsteps, signals
from celery.exceptions import CPendingDeprecationWarning, SecurityWarning
from django.conf import settings

from core.monitoring import heartbeats
from core.monitoring.logs import Work, work

logger = logging.getLogger("bellpost.task")

SENT_AT = "sent_at"

_logged: dict[str, str] = {}
_running: dict[str, float] = {}
"""When each task in this process began."""


def log_runs(task: str, id_name: str) -> None:
    """Log each run of this task, with its first argument under `id_name`."""
    _logged[task] = id_name


def monitor(app: Celery) -> None:
    app.steps["consumer"].add(_Heartbeat)
    signals.setup_logging.connect(_set_up_logs)
    signals.celeryd_init.connect(_quieten_worker)
    signals.before_task_publish.connect(_stamp)
    signals.beat_init.connect(_watch_beat)
    signals.task_prerun.connect(_begin)
    signals.task_postrun.connect(_end)


def _set_up_logs(**_: Any) -> None:
    logging.config.dictConfig(settings.LOGGING)
    logging.captureWarnings(True)


def _quieten_worker(**_: Any) -> None:
    # The warning against root is about pickled tasks, and ours are JSON.
    warnings.simplefilter("ignore", SecurityWarning)
    warnings.simplefilter("ignore", CPendingDeprecationWarning)


def _stamp(headers: dict[str, Any], **_: Any) -> None:
    headers[SENT_AT] = time.time()


def _watch_beat(**_: Any) -> None:
    signals.after_task_publish.connect(_touch_beat)


def _touch_beat(**_: Any) -> None:
    heartbeats.touch("beat")


def _begin(task: Any, task_id: str, args: list[Any], **_: Any) -> None:
    ids = {"task": task.name, "task_id": task_id}
    if (name := _logged.get(task.name)) and args:
        ids[name] = str(args[0])
    _running[task_id] = time.perf_counter()
    task.request.work = work.set(Work(ids))


def _end(task: Any, task_id: str, state: str | None, **_: Any) -> None:
    began = _running.pop(task_id)
    # The other tasks are sweeps, which come every few seconds and mostly find nothing.
    if task.name in _logged:
        spent = round(1_000 * (time.perf_counter() - began), 1)
        logger.info("Task", extra={"fields": {"state": str(state).lower(), "duration_ms": spent}})
    work.reset(task.request.work)


class _Heartbeat(bootsteps.StartStopStep):
    """Celery starts this each time it reaches the broker, and stops it when it loses it."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    ticking: Any = None

    def start(self, parent: Any) -> None:
        def tick() -> None:
            # On the embedded broker this has a thread of its own, which a hung task does not stop.
            now = time.perf_counter()
            if any(now - began > heartbeats.EVERY_SECONDS for began in list(_running.values())):
                return
            for queue in parent.app.amqp.queues.consume_from:
                heartbeats.touch(queue)

        tick()
        self.ticking = parent.timer.call_repeatedly(heartbeats.EVERY_SECONDS, tick)

    def stop(self, parent: Any) -> None:
        if self.ticking:
            self.ticking.cancel()
