"""Making and filling PostgreSQL databases for the benchmarks."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from uuid import UUID

import django
import psycopg
from django.core.management import call_command
from django.db import connection

from tests.harness.stores import Postgres

_COLUMNS = (
    "SELECT quote_ident(column_name) FROM information_schema.columns"
    " WHERE table_name = %s AND is_identity = 'NO'"
)


@contextmanager
def django_on_postgres() -> Iterator[Postgres]:
    """Sets Django up in this process, with the starter sets. Import the apps only within it."""
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        os.environ.pop("REDIS_URL", None)
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            DATABASE_URL=postgres.url,
            BELLPOST_DATA_DIR=folder,
            BELLPOST_RATE_LIMITS="off",
        )
        django.setup()
        call_command("prepare", no_admin=True)
        try:
            yield postgres
        finally:
            connection.close()


def use_database(name: str) -> None:
    connection.close()
    connection.settings_dict["NAME"] = name


def copy_database(name: str) -> None:
    """Go on in a copy of the first database."""
    use_database("postgres")
    connection.cursor().execute(f"CREATE DATABASE {name} TEMPLATE postgres")
    use_database(name)


def url_of(postgres: Postgres, name: str) -> str:
    return f"{postgres.url.rpartition('/')[0]}/{name}"


def new_database(postgres: Postgres, name: str) -> str:
    with psycopg.connect(postgres.url, autocommit=True) as database:
        database.execute(f"CREATE DATABASE {name}")
    return url_of(postgres, name)


def copy_match(url: str, match: UUID | str, count: int, user: str = "user_id") -> None:
    """Add copies of a match, with its seats and moves. `user` is SQL for copy `n`'s players."""
    new_id = "md5(n::text)::uuid"
    with psycopg.connect(url, autocommit=True) as database:

        def copy(table: str, key: str, changed: Mapping[str, str]) -> None:
            columns = [name for (name,) in database.execute(_COLUMNS, [table])]
            values = [new_id if name == key else changed.get(name, name) for name in columns]
            database.execute(
                f"INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(values)}"
                f" FROM {table}, generate_series(1, {count}) n WHERE {key} = %s",
                [match],
            )

        copy("games_match", "id", {})
        copy("games_seat", "match_id", {"user_id": user})
        copy("games_move", "match_id", {})
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")
