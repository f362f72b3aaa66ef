"""Trying this release's migrations on a copy of the database, which is left as it is."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.utils import ConnectionHandler

from games.models import Archive, Move
from games.operations.backups import write_backup
from games.operations.restoring import restore_backup


@contextmanager
def on_migrated_copy() -> Iterator[None]:
    """Within it, this thread's queries go to the copy. It omits moves, the bulk of the data."""
    with (
        TemporaryDirectory(prefix="bellpost-") as folder,
        Path(folder, "backup").open("w+b") as file,
    ):
        write_backup(file, left_empty={Move._meta.db_table, Archive._meta.db_table})
        in_file = {"ENGINE": "django.db.backends.sqlite3", "NAME": Path(folder, "copy")}
        with on_database(_temporary_tables() or in_file):
            restore_backup(file)
            call_command("migrate", verbosity=0, interactive=False)
            yield


def _temporary_tables() -> dict[str, Any] | None:
    """The settings of a PostgreSQL session that sees only its own temporary tables, if allowed.

    The server drops them when the session ends, even if this process is killed.
    """
    if connection.vendor != "postgresql":
        return None
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT has_database_privilege(current_database(), 'TEMPORARY')"
            " AND NOT current_setting('transaction_read_only')::boolean"
        )
        if not cursor.fetchone()[0]:
            return None
    options = dict(connection.settings_dict["OPTIONS"])
    options["options"] = f"{options.get('options', '')} -c search_path=pg_temp"
    return {**connection.settings_dict, "OPTIONS": options}


@contextmanager
def on_database(described: dict[str, Any]) -> Iterator[None]:
    real = connections[DEFAULT_DB_ALIAS]
    stand_in = ConnectionHandler({DEFAULT_DB_ALIAS: described})[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = stand_in
    try:
        yield
    finally:
        stand_in.close()
        connections[DEFAULT_DB_ALIAS] = real
