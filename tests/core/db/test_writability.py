"""Why no move could be stored, found on a real PostgreSQL."""

import psycopg
import pytest
from django.apps import apps
from django.db import transaction

from core.db import poolers, writability
from tests.harness.disks import SmallDisk
from tests.harness.processes import NotInstalled
from tests.harness.stores import PgBouncer

TABLES = [model._meta.db_table for model in apps.get_models()]
CREATE_TABLES = "".join(f"CREATE TABLE {table} (state text);" for table in TABLES)


@pytest.fixture
def operator(database, postgres, monkeypatch):
    """Another session. The probe is pointed at `database`, which has our tables' names."""
    monkeypatch.setattr(writability, "connection", database)
    monkeypatch.setattr(writability, "LOCK_TIMEOUT", "50ms")
    with psycopg.connect(postgres.url, autocommit=True) as session:
        session.execute(CREATE_TABLES)
        assert writability.obstacle() is None
        yield session
        database.close()
        session.execute(f"DROP TABLE {', '.join(TABLES)}")


@pytest.mark.parametrize(
    ("table", "mode", "found"),
    [
        ("games_move", "SHARE", "locked"),
        ("accounts_delivery", "SHARE", "locked"),
        ("accounts_user", "ACCESS EXCLUSIVE", "locked"),
        ("accounts_user", "SHARE", None),
        ("games_report", "ACCESS EXCLUSIVE", None),
    ],
)
def test_a_migrations_lock_is_an_obstacle_if_a_move_would_wait(operator, table, mode, found):
    with operator.transaction():
        operator.execute(f"LOCK TABLE {table} IN {mode} MODE")
        assert writability.obstacle() == found
    assert writability.obstacle() is None


def test_the_probe_keeps_no_lock_that_a_migration_could_wait_for(operator, database):
    with transaction.atomic(database.alias), operator.transaction():
        assert writability.obstacle() is None
        operator.execute(f"LOCK TABLE {', '.join(TABLES)} NOWAIT")


def test_so_are_a_read_only_database_and_a_missing_privilege(operator, database):
    operator.execute("CREATE ROLE onlooker")
    database.cursor().execute("SET ROLE onlooker")
    assert writability.obstacle() == "not_permitted"
    database.cursor().execute("RESET ROLE; SET default_transaction_read_only = on")
    assert writability.obstacle() == "read_only"


def test_a_full_disk_is_found_although_a_row_can_still_be_updated(operator, database):
    try:
        disk = SmallDisk(megabytes=32)
    except NotInstalled as missing:
        pytest.skip(str(missing))
    with disk:
        operator.execute(f"CREATE TABLESPACE small LOCATION '{disk.folder_for('nobody')}'")
        operator.execute("CREATE DATABASE small TABLESPACE small")
        database.close()
        database.settings_dict["NAME"] = "small"
        try:
            database.cursor().execute(CREATE_TABLES)
            database.cursor().execute("CREATE TABLE moves AS SELECT 'one' AS state")
            assert writability.obstacle() is None
            with disk.full():
                database.cursor().execute("UPDATE moves SET state = 'two'")
                assert writability.obstacle() == "disk_full"
            assert writability.obstacle() is None
        finally:
            database.close()
            operator.execute("DROP DATABASE small WITH (FORCE)")
            operator.execute("DROP TABLESPACE small")


@pytest.mark.parametrize(("mode", "shares"), [("transaction", True), ("session", False)])
def test_a_pooler_is_refused_unless_it_keeps_sessions(
    database, postgres, monkeypatch, mode, shares
):
    monkeypatch.setattr(poolers, "connection", database)
    assert not poolers.shares_sessions()
    database.close()
    try:
        pooler = PgBouncer(postgres, mode)
    except NotInstalled as missing:
        pytest.skip(str(missing))
    with pooler:
        database.settings_dict["PORT"] = pooler.port
        assert poolers.shares_sessions() == shares
