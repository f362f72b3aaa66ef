"""Noticing outages. The web and the workers each leave a heartbeat, and a gap in either is one."""

import logging
import threading
import time
from datetime import datetime, timedelta

from django.db import OperationalError, connection, transaction
from django.db.models import F
from django.utils import timezone

from core.api.errors import Refusal
from core.db.failures import DATABASE_FAILURES
from core.db.writability import obstacle
from games.engine.clocks.uptime import LONGEST_WEB_SILENCE, LONGEST_WORKER_SILENCE
from games.matches import clock_jumps, uptime
from games.models import Heartbeat, Outage
from games.models.outages import OutageCause

logger = logging.getLogger(__name__)

BEAT = timedelta(seconds=1)
KEPT_FOR = timedelta(days=2 * 365)
"""Longer than any wait can last."""
LONGEST_DECLARED = timedelta(days=30)

_ONLY_ROW = 1
_ahead: dict[str, tuple[datetime, float]] = {}
"""Each heartbeat that was last found in the future, and when that was first seen."""


def start_heartbeat() -> None:
    """Write heartbeats for as long as this web process runs."""
    uptime.forget()
    threading.Thread(target=_keep_beating, name="heartbeat", daemon=True).start()


def beat_for_web() -> None:
    """There is no heartbeat while a move could not be stored, so that time is an outage too."""
    if found := obstacle():
        raise OperationalError(f"No move could be stored: {found}")
    if (last := uptime.renew().web_at) is None:
        _heartbeat()
    else:
        _beat("web_at", last, LONGEST_WEB_SILENCE, OutageCause.WEB)


def beat_for_workers() -> None:
    if last := uptime.renew().workers_at:
        _beat("workers_at", last, LONGEST_WORKER_SILENCE, OutageCause.WORKERS)


@transaction.atomic
def declare(began_at: datetime, ended_at: datetime) -> None:
    """Record an outage that the server could not see, such as one of its proxy."""
    if not began_at < ended_at <= timezone.now():
        raise Refusal("bad_outage", "An outage must end after it begins, and not in the future.")
    if ended_at - began_at > LONGEST_DECLARED:
        raise Refusal("bad_outage", f"An outage may last {LONGEST_DECLARED.days} days at most.")
    _heartbeat()
    _record(OutageCause.DECLARED, began_at, ended_at)


def _keep_beating() -> None:
    is_failing = False
    while True:
        try:
            beat_for_web()
            is_failing = False
        except Exception as error:
            if not is_failing:
                expected = isinstance(error, DATABASE_FAILURES)
                logger.warning("The heartbeat has stopped: %s", error, exc_info=not expected)
            is_failing = True
            connection.close()
        time.sleep(BEAT.total_seconds())


def _heartbeat() -> None:
    now = timezone.now()
    Heartbeat.objects.get_or_create(id=_ONLY_ROW, defaults={"web_at": now, "workers_at": now})


def _beat(field: str, last: datetime, longest: timedelta, cause: OutageCause) -> None:
    """Of the processes that see the same gap, only one finds the row as it read it."""
    now, as_read = timezone.now(), Heartbeat.objects.filter(**{field: last})
    if now - last > longest:
        with transaction.atomic():
            if as_read.update(**{field: now}):
                _record(cause, last, now)
        uptime.renew()
    elif now - last > BEAT / 2:
        as_read.update(**{field: now})
    elif last - now > BEAT and _has_stood_still(field, last):
        with transaction.atomic():
            if as_read.update(**{field: now}) and cause == OutageCause.WEB:
                _record_setting_back(now, last - now)
        uptime.renew()


def _has_stood_still(field: str, last: datetime) -> bool:
    """If not, it is only that another machine's clock is ahead."""
    if field not in _ahead or _ahead[field][0] != last:
        _ahead[field] = last, time.monotonic()
    return time.monotonic() - _ahead[field][1] > LONGEST_WEB_SILENCE.total_seconds()


def _record_setting_back(now: datetime, jump: timedelta) -> None:
    Heartbeat.objects.update(outage_count=F("outage_count") + 1)
    Heartbeat.objects.filter(workers_at__gt=now).update(workers_at=now)
    clock_jumps.record(now, jump)
    logger.warning("The clock was set back by %s, and timeouts now follow it", jump)


def _record(cause: OutageCause, began_at: datetime, ended_at: datetime) -> None:
    Heartbeat.objects.update(outage_count=F("outage_count") + 1)
    Outage.objects.filter(ended_at__lt=ended_at - KEPT_FOR).delete()
    Outage.objects.create(cause=cause, began_at=began_at, ended_at=ended_at)
    logger.warning("No clock counts the outage (%s) from %s to %s", cause, began_at, ended_at)
