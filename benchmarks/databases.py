"""Making and filling PostgreSQL databases for the benchmarks."""

from collections.abc import Mapping
from uuid import UUID

import psycopg

from tests.harness.stores import Postgres

_COLUMNS = (
    "SELECT quote_ident(column_name) FROM information_schema.columns"
    " WHERE table_name = %s AND is_identity = 'NO'"
)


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
