"""Dealing out faults, a few at a time, while matches are played."""

import json
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

import msgspec

from tests.faults.ledger import Ledger
from tests.faults.load import Load
from tests.faults.probes import Probes, deadline_of
from tests.faults.shared_faults import FULL_DISK
from tests.faults.sites import DATABASE, REDIS, Fault, Site, alarms_in
from tests.harness.player import Json, seconds_clock

OUTAGE_SECONDS = 6
"""Long enough to count as one."""
LONG_SECONDS = 25
"""Long enough for sockets to time out, and for retries to back off."""


@dataclass(frozen=True)
class Round:
    faults: Sequence[Fault]
    seconds: float

    @property
    def down(self) -> dict[str, Fault]:
        lasting = (fault for fault in self.faults if fault.keeps_it_down)
        return {part: fault for fault in lasting for part in fault.part.split("+")}


def deal(faults: Sequence[Fault], how_many: int, random: Random) -> Iterator[Round]:
    """Every kind comes up once before any comes up again."""
    deck: list[Fault] = []
    while len(deck) < how_many:
        deck += random.sample(faults, len(faults))
    del deck[how_many:]
    while deck:
        hand, most = [deck.pop(0)], random.randint(1, 4)
        while deck and len(hand) < most and not _parts(hand) & _parts(deck[:1]):
            hand.append(deck.pop(0))
        lengths = [random.uniform(0, 1.5), OUTAGE_SECONDS, LONG_SECONDS]
        [seconds] = random.choices(lengths, weights=[80, 15, 5])
        yield Round(sorted(hand, key=faults.index), seconds)


def run_rounds(
    site: Site,
    rounds: Sequence[Round],
    seed: int,
    moves_a_second: float,
) -> Ledger:
    ledger, random = Ledger(), Random(f"pauses {seed}")
    load = Load(site, ledger, seed, moves_a_second)
    probes = Probes(load)
    load.stage_bosses(2 + len(rounds) // 4)
    load.start()
    told = 0
    try:
        for number, round_ in enumerate(rounds, 1):
            time.sleep(random.uniform(0, 0.5))
            names = ", ".join(fault.name for fault in round_.faults)
            seconds = _play_round(site, round_, probes)
            fresh, told = ledger.findings[told:], len(ledger.findings)
            outcome = f"{round_.seconds:.0f} s, then working again in {seconds:.1f} s"
            print(f"{number}/{len(rounds)} {names}: {outcome}", *fresh, sep="\n", flush=True)
            ledger.counts["faults"] += len(round_.faults)
            ledger.timed("from the last repair to a bot's move and a timeout", seconds)
        probes.mail_is_sent()
    except BaseException:
        load.abandon()
        raise
    load.finish()
    ledger.findings += alarms_in(site.server.log.parent)
    return ledger


def audit(site: Site, ledger: Ledger, *, tamper: bool = False) -> Json:
    """What `tests.faults.audit.main` finds, in a process with the site's settings."""
    file = site.server.log.with_name("ledger.json")
    file.write_bytes(msgspec.json.encode(ledger))
    script = f"from tests.faults.audit import main; main({str(file)!r}, {tamper})"
    run = site.server.manage("shell", "--verbosity=0", "--command", script)
    if run.returncode:
        raise RuntimeError(run.stderr)
    return dict(json.loads(run.stdout))


def _play_round(site: Site, round_: Round, probes: Probes) -> float:
    down, table = round_.down, probes.duel(clock="live")
    ports = site.ports_up(set(down))
    is_outage = round_.seconds >= OUTAGE_SECONDS and (DATABASE in down or not ports)
    # A web process that is being restarted, or a database that is recovering, answers nothing.
    passing = _parts(fault for fault in round_.faults if not fault.keeps_it_down)
    ports = site.ports_up(set(down) | passing)
    urgent = probes.duel(clock=seconds_clock(3, on_timeout="forfeit")) if is_outage else None
    with ExitStack() as broken:
        began = time.time()
        for fault in round_.faults:
            broken.enter_context(fault.during())
        struck = time.time()
        if ports and DATABASE in down:
            if down[DATABASE].name == FULL_DISK:
                probes.is_not_ready(ports[0], FULL_DISK)
            elif round_.seconds >= OUTAGE_SECONDS or "SQLite" not in down[DATABASE].name:
                probes.callers_are_turned_away(table, ports[0], down[DATABASE].name)
        elif ports and DATABASE not in passing and (fault := down.get(REDIS) or down.get("broker")):
            probes.a_move_succeeds(table, ports[0], fault.name)
        time.sleep(max(0, struck + round_.seconds - time.time()))
        lost = time.time() - struck
    mended = time.time()
    probes.everything_works()
    seconds = time.time() - mended
    if urgent:
        probes.time_is_given_back(table, lost, began)
        if struck < deadline_of(urgent.match):
            urgent.record.no_timeout_before = deadline_of(urgent.match) + lost
        probes.times_out(urgent)
    table.concede(probes.ana)
    return seconds


def _parts(faults: Iterable[Fault]) -> set[str]:
    return {part for fault in faults for part in fault.part.split("+")}
