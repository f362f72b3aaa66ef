"""Faults that are the same for each way to run: of the clock, the disk, and packing."""

import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random

from tests.faults.sites import DATABASE, Fault
from tests.harness.disks import SmallDisk
from tests.harness.server import MANAGE, Server

DISK_MEGABYTES = 300
NOTICED_SECONDS = 9
FULL_DISK = "fill the disk"
_PACK = (
    "from django.core.management import call_command; import games.matches.packing;"
    "print(flush=True); call_command('pack_history')"
)


def clock_setting(folder: Path) -> dict[str, str]:
    (file := folder / "clock").write_text("0")
    return {"CLOCK_FILE": str(file)}


def shared_faults(server: Server, disk: SmallDisk, everything: str) -> Iterator[Fault]:
    """`everything` names the parts that must be working for a jump of the clock to be noticed."""
    clock, random = Path(server.environment["CLOCK_FILE"]), Random(0)
    for how, seconds in (("a day forward", 86_400), ("back an hour", -3_600)):
        jump = partial(_jumped, clock, seconds)
        yield Fault(f"set the clock {how}, then right", everything, jump, keeps_it_down=False)
    yield Fault("kill the packer", "packer", partial(_packer_killed, server, random), False)
    yield Fault(FULL_DISK, DATABASE, disk.full)


@contextmanager
def _jumped(clock: Path, seconds: int) -> Iterator[None]:
    for offset in (seconds, 0):
        clock.write_text(str(offset))
        time.sleep(NOTICED_SECONDS)
    yield


@contextmanager
def _packer_killed(server: Server, random: Random) -> Iterator[None]:
    command = [*MANAGE, "shell", "--verbosity=0", "--command", _PACK]
    with subprocess.Popen(command, env=server.environment, stdout=subprocess.PIPE) as packer:
        packer.stdout.readline()
        time.sleep(random.uniform(0.05, 0.4))
        packer.kill()
    yield
