"""Whether this process can serve players."""

from typing import Literal

import msgspec
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from core.db.writability import Obstacle, obstacle
from core.monitoring import queues

DatabaseState = Literal["ok", "unreachable", "not_migrated"] | Obstacle

_was_migrated = False


class Readiness(msgspec.Struct):
    """Moves succeed without the broker, so its loss only makes the status `degraded`."""

    status: Literal["ok", "degraded", "unavailable"]
    database: DatabaseState
    broker: Literal["ok", "unreachable", "unknown"]


def readiness() -> Readiness:
    database, has_broker = database_state(), queues.backlogs() is not None
    broker: Literal["ok", "unreachable"] = "ok" if has_broker else "unreachable"
    if database != "ok":
        return Readiness("unavailable", database, broker)
    return Readiness("ok" if has_broker else "degraded", database, broker)


def database_state() -> DatabaseState:
    global _was_migrated
    try:
        connection.close_if_unusable_or_obsolete()
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        _was_migrated = _was_migrated or not has_unapplied_migrations()
        if not _was_migrated:
            return "not_migrated"
        if not (found := obstacle()):
            return "ok"
    except Error:
        found = None
    # After a failover, a new connection may reach the new primary.
    connection.close()
    return found or "unreachable"


def has_unapplied_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
