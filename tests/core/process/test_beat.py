from datetime import timedelta

import time_machine
from celery import Celery

from core.process.beat import Scheduler
from tests.support.timing import NOON


def test_every_task_is_still_sent_after_the_clock_is_set_back():
    app, sent = Celery(set_as_current=False, fixups=[]), []
    app.conf.beat_schedule = {
        name: {"task": name, "schedule": seconds} for name, seconds in (("often", 2), ("rarely", 9))
    }

    class Recording(Scheduler):
        producer = None

        def apply_entry(self, entry, producer=None):
            sent.append(entry.task)

    with time_machine.travel(NOON, tick=False) as clock:
        scheduler = Recording(app)
        for jump in (timedelta(), timedelta(hours=-1), timedelta(days=1), timedelta(days=-1)):
            clock.shift(jump)
            sent.clear()
            for _ in range(24):
                scheduler.tick()
                clock.shift(timedelta(seconds=0.5))
            assert {"often", "rarely"} <= set(sent)
