"""The broker for a machine without Redis: kombu's SQLAlchemy transport, on a SQLite file."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from celery import current_app
from kombu.transport import sqlalchemy
from sqlalchemy import Engine, event


class Transport(sqlalchemy.Transport):
    # kombu accepts this only as an attribute: as a transport option it raises TypeError.
    polling_interval = 0.05


@event.listens_for(Engine, "connect")
def _tune(connection: sqlite3.Connection, _record: Any) -> None:
    # A lost message is only a lost wake-up call, so it need not wait for the disk.
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=NORMAL")


def create_queues(names: Iterable[str]) -> None:
    """Processes that start together would otherwise race to create the tables."""
    with _channel() as channel:
        for name in names:
            channel.queue_declare(name)


def prune() -> None:
    """Delete consumed messages, which the transport only marks."""
    with _channel() as channel:
        channel.session.query(channel.message_cls).filter_by(visible=False).delete()
        channel.session.commit()


@contextmanager
def _channel() -> Iterator[Any]:
    with current_app.connection_for_write() as connection:
        channel: Any = connection.default_channel
        with closing(channel.session):
            yield channel
