"""Servers for the tests in this folder, which all run in one test process to share them."""

from contextlib import ExitStack

import pytest

from tests.harness.processes import NotInstalled
from tests.harness.server import Server
from tests.harness.stores import Postgres, Redis


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "live":
            item.add_marker(pytest.mark.xdist_group("live"))


@pytest.fixture(scope="session")
def production(tmp_path_factory):
    """On PostgreSQL and Redis, which are its `postgres` and `redis`."""
    with ExitStack() as running:
        try:
            postgres, redis = running.enter_context(Postgres()), running.enter_context(Redis())
        except NotInstalled as missing:
            pytest.skip(str(missing))
        folder = tmp_path_factory.mktemp("production")
        server = Server(folder, DATABASE_URL=postgres.url, REDIS_URL=redis.url)
        server.postgres, server.redis = postgres, redis
        yield running.enter_context(server)


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("embedded")) as server:
        yield server


@pytest.fixture(params=["embedded", "production"])
def server(request):
    """Each way to run, in turn. A traceback in its log fails the test."""
    server = request.getfixturevalue(request.param)
    before = len(server.output())
    yield server
    assert "Traceback" not in server.output()[before:]
