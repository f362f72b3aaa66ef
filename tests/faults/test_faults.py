"""A fault of every kind on each way to run. The long runs are made by hand."""

from contextlib import nullcontext
from random import Random

import pytest

from tests.faults.cluster import Cluster
from tests.faults.embedded import Embedded
from tests.faults.rounds import OUTAGE_SECONDS, Round, audit, deal, run_rounds
from tests.faults.sites import Fault
from tests.harness.processes import NotInstalled


def run(site, *rounds, tamper=False):
    named = {fault.name: fault for fault in site.faults}
    planned = [Round([named[name] for name in names], seconds) for seconds, *names in rounds]
    ledger = run_rounds(site, planned, seed=1, moves_a_second=12)
    report = audit(site, ledger, tamper=tamper)
    assert [*ledger.findings, *report["findings"]] == []
    counts = ledger.counts | report["counts"]
    happened = ["moves by player", "moves by bot", "moves by timeout", "rating changes"]
    happened += ["outages whose time was checked", "matches followed on a stream"]
    happened += ["tournaments played"]
    assert [name for name in happened if not counts.get(name)] == []
    return report


def test_nothing_is_lost_on_postgresql_and_redis_and_the_audit_would_notice(tmp_path):
    try:
        with Cluster(tmp_path) as site:
            report = run(
                site,
                (0.5, "kill web 1", "kill step worker 1", "freeze beat", "freeze Redis"),
                (OUTAGE_SECONDS, "flush Redis", "freeze PostgreSQL"),
                (OUTAGE_SECONDS, "fill the disk", "split Redis off"),
                (0.5, "kill beat", "kill Redis", "restart PostgreSQL in immediate mode"),
                tamper=True,
            )
    except NotInstalled as missing:
        pytest.skip(str(missing))
    assert len(report["tampered"]) == 12
    assert [words for words, found in report["tampered"].items() if words not in str(found)] == []


def test_nothing_is_lost_by_serve_on_the_embedded_default(tmp_path):
    try:
        with Embedded(tmp_path) as site:
            run(
                site,
                (0.5, "kill web", "kill the step worker", "empty the broker", "lock SQLite"),
                (OUTAGE_SECONDS, "kill the packer", "kill the supervisor"),
            )
    except NotInstalled as missing:
        pytest.skip(str(missing))


def test_a_seed_fixes_the_faults_and_every_kind_comes_up():
    faults = [Fault(f"fault {number}", f"part {number % 5}", nullcontext) for number in range(12)]
    first, again, other = (list(deal(faults, len(faults), Random(seed))) for seed in (1, 1, 2))
    assert first == again != other
    assert sorted(f.name for one in first for f in one.faults) == sorted(f.name for f in faults)
