import os

import pytest
from django.db import connection

from tests.harness.processes import NotInstalled
from tests.harness.stores import Postgres

pytest_plugins = ["tests.support.fixtures"]
pytest.register_assert_rewrite("tests.contract.explaining", "tests.contract.playing")

SLOWEST_FIRST = ("faults/", "live/fuzzing/", "live/", "upgrades/", "contract/")
"""So that a run ends on short tests, which keep every process busy."""


def _place(item):
    path = item.nodeid.removeprefix("tests/")
    places = (place for place, folder in enumerate(SLOWEST_FIRST) if path.startswith(folder))
    return next(places, len(SLOWEST_FIRST))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=_place)
    for item in items:
        if "db" in item.fixturenames or item.get_closest_marker("django_db"):
            item.add_marker(pytest.mark.database)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("BELLPOST_FAIL_ON_SKIP"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped here: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def postgres():
    try:
        store = Postgres()
    except NotInstalled as missing:
        pytest.skip(str(missing))
    with store:
        yield store


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """Under `tests.postgres_settings`, each test process has a server of its own."""
    if connection.vendor == "postgresql":
        connection.settings_dict["PORT"] = request.getfixturevalue("postgres").port
