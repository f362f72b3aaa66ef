"""Whether the database could store a move just now.

That it answers, or that one row can be updated in place, shows neither a full disk nor a table that
a long migration holds.
"""

import shutil
import sqlite3
from typing import Literal, NamedTuple

from django.conf import settings
from django.db import DatabaseError, connection, transaction

from core.hooks import Hook

Obstacle = Literal["disk_full", "read_only", "locked", "not_permitted"]


class Tables(NamedTuple):
    written: list[str]
    only_read: list[str]


tables_of_a_move: Hook[[], Tables] = Hook("tables_of_a_move")

LOCK_TIMEOUT = "2s"
LEAST_FREE_BYTES = 1024 * 1024
"""For SQLite, whose log grows by whole pages until its next checkpoint."""

_BY_ERROR_CODE: dict[object, Obstacle] = {
    "53100": "disk_full",
    "55P03": "locked",
    "42501": "not_permitted",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_BUSY: "locked",
}
# The table's file is emptied at each commit, so the rows always need 64 KB of new space.
_TAKE_SPACE = (
    "CREATE TEMPORARY TABLE IF NOT EXISTS free_space (filler text) ON COMMIT DELETE ROWS;"
    "INSERT INTO free_space SELECT repeat('x', 1000) FROM generate_series(1, 56)"
)


def obstacle() -> Obstacle | None:
    """It raises if the database fails in any other way, as by not answering."""
    try:
        return _try_postgres() if connection.vendor == "postgresql" else _try_sqlite()
    except DatabaseError as error:
        cause: BaseException | None = error
        while cause := cause and cause.__cause__:
            code = getattr(cause, "sqlstate", None) or getattr(cause, "sqlite_errorcode", None)
            if code in _BY_ERROR_CODE:
                return _BY_ERROR_CODE[code]
        raise


def _try_postgres() -> Obstacle | None:
    with transaction.atomic(connection.alias), connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('transaction_read_only')::boolean,"
            " has_database_privilege(current_database(), 'TEMPORARY');"
            f"SET LOCAL lock_timeout = '{LOCK_TIMEOUT}'"
        )
        is_read_only, may_take_space = cursor.fetchone()
        if is_read_only:
            return "read_only"
        cursor.execute(_taking_each_lock(tables_of_a_move()))
        if may_take_space:
            cursor.execute(_TAKE_SPACE)
    return None


def _taking_each_lock(tables: Tables) -> str:
    """Each is let go before the next is asked for, so that this cannot deadlock a migration."""
    # ROW SHARE is what checking a foreign key takes.
    modes = (("ROW EXCLUSIVE", tables.written), ("ROW SHARE", tables.only_read))
    return "SAVEPOINT unlocked;" + "".join(
        f"LOCK TABLE {table} IN {mode} MODE; ROLLBACK TO unlocked;"
        for mode, names in modes
        for table in names
    )


def _try_sqlite() -> Obstacle | None:
    if shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES:
        return "disk_full"
    with connection.cursor() as cursor:
        [(usual,)] = cursor.execute("PRAGMA busy_timeout").fetchall()
        cursor.execute("PRAGMA busy_timeout = 3000")
        try:
            # A transaction takes the write lock as it begins.
            with transaction.atomic():
                return None
        finally:
            cursor.execute(f"PRAGMA busy_timeout = {usual}")
