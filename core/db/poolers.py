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
                with client.cursor() as cursor:
                    cursor.execute("SELECT pg_backend_pid()")
                    backends.add(cursor.fetchone()[0])
    return seen[0] == seen[1] or max(map(len, seen)) > 1
