"""Noticing a pooler that lends one server connection to several clients."""

from contextlib import closing

from django.db import connection

TRIES = 5


def shares_sessions() -> bool:
    """Prepared statements and settings belong to a session, so Bellpost cannot work behind one."""
    if connection.vendor != "postgresql":
        return False
    with closing(connection.copy()) as other:
        seen: list[set[int]] = [set(), set()]
        for _ in range(TRIES):
            for backends, client in zip(seen, (connection, other), strict=True):
                client.ensure_connection()
                # Django's own cursor warns when the apps are not loaded, as in `web` and `worker`.
                with client.wrap_database_errors:
                    backends.add(client.connection.execute("SELECT pg_backend_pid()").fetchone()[0])
    return seen[0] == seen[1] or max(map(len, seen)) > 1
