"""A server in this process that goes down, and whose clock jumps."""

from datetime import timedelta

from django.utils import timezone

from games.matches import due_work, outages, uptime
from games.models import Heartbeat


class Machine:
    """Lets time pass with some halves of the server beating."""

    def __init__(self, fake_time):
        self.shift = fake_time.traveller.shift
        outages.beat_for_web()

    def run(self, *halves, **span):
        self.shift(timedelta(**span))
        Heartbeat.objects.update(**{f"{half}_at": timezone.now() for half in halves})
        uptime.renew()
        if "workers" in halves:
            due_work.sweep()

    def up(self, **span):
        self.run("web", "workers", **span)

    def down(self, **span):
        self.run(**span)
        self.restart()

    def restart(self):
        outages.beat_for_web()
        due_work.sweep()

    def set_back(self, **span):
        """And beat until that has been noticed."""
        self.shift(-timedelta(**span))
        for _ in range(3):
            self.restart()
