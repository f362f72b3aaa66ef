import secrets

import psycopg
import pytest

from tests.harness.processes import NotInstalled
from tests.harness.stores import Postgres


@pytest.fixture(scope="session")
def postgres():
    try:
        with Postgres() as running:
            yield running
    except NotInstalled as missing:
        pytest.skip(str(missing))


@pytest.fixture
def new_postgres_url(postgres):
    """The address of an empty database."""
    name = f"test_{secrets.token_hex(4)}"
    with psycopg.connect(postgres.url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    return f"{postgres.url.rpartition('/')[0]}/{name}"
