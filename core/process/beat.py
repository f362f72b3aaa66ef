"""Celery's own scheduler, told to begin again when the clock is set back."""

import logging
import time
from typing import Any

from celery import beat

logger = logging.getLogger(__name__)


class Scheduler(beat.Scheduler):
    """Left alone, it would send nothing until the clock passed each task's last run again."""

    _ticked_at = 0.0

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        before, self._ticked_at = self._ticked_at, time.time()
        if (seconds := before - self._ticked_at) > 1:
            logger.warning("The clock went back %.0f seconds, so the schedule restarts", seconds)
            for entry in self.schedule.values():
                entry.last_run_at = entry.default_now()
            self.populate_heap()
        return super().tick(*args, **kwargs)
