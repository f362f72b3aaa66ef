"""Model rows read and written by SQL that is put together once, for the path that a move takes.

The ORM builds each query afresh, which costs several times what the rules do. The models still say
what the columns are. No signal is sent and no `save` is called, so this suits only plain models.
"""

import re
import threading
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import count
from typing import Any, TypeVar
from uuid import UUID

import msgspec
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import BinaryField, JSONField, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)
Convert = Callable[[Any], Any]

MOST_KEPT = 100
"""Statements, for each connection. It is as many as psycopg keeps prepared."""
MOST_IN_ONE_STATEMENT = 14
"""Longer runs of rows are too rare, and too various, to be worth preparing."""


class Select:
    """Reads every column of some models. `source` is the statement after its `FROM`."""

    def __init__(self, models: Sequence[type[Model]], source: str, *, lock: bool = False) -> None:
        self._models, self._source, self._lock = models, source, lock
        self._compiled = cache(self._compile)

    def __call__(self, key: UUID | str) -> list[list[Any]]:
        """For each row, an instance of each model, or None where an outer join found nothing."""
        sql, layouts = self._compiled(connection.vendor)
        rows = []
        for row in _run(sql, [_key(key)]):
            start, instances = 0, []
            for layout in layouts:
                instances.append(layout.instance(row[start : start + len(layout.names)]))
                start += len(layout.names)
            rows.append(instances)
        return rows

    def _compile(self, vendor: str) -> tuple[str, list["_Layout"]]:
        layouts = [_layout(model, vendor) for model in self._models]
        columns = ", ".join(f'{one.table}."{name}"' for one in layouts for name in one.names)
        # On SQLite, a transaction holds the one write lock from its start.
        lock = " FOR UPDATE" if self._lock and connection.features.has_select_for_update else ""
        return f"SELECT {columns} FROM {self._source}{lock}", layouts


def attach(instance: Model, **related: Model | None) -> None:
    """Give an instance its related rows, as `select_related` would."""
    instance._state.fields_cache.update(related)


def new(model: type[M], **values: Any) -> M:
    """As `model(**values)`, for `write` alone. Give a relation by its id."""
    instance = object.__new__(model)
    instance.__dict__ = _layout(model, connection.vendor).blanks | values | {"_state": ModelState()}
    return instance


def write(added: Sequence[Model], changed: Sequence[tuple[Model, Sequence[str]]]) -> None:
    """Insert rows, which do not learn their keys, and update the named columns of others."""
    parts, values, vendor = [], [], connection.vendor
    for row in added:
        layout = _layout(type(row), vendor)
        parts.append(layout.insertion)
        values.append(layout.values(row, layout.names_but_key))
    for row, names in changed:
        layout = _layout(type(row), vendor)
        parts.append(_update(layout, tuple(names)))
        values.append(layout.values(row, [*names, layout.key]))
    if 1 < len(parts) <= MOST_IN_ONE_STATEMENT and vendor == "postgresql":
        _run(_together(tuple(parts)), [value for some in values for value in some])
    else:
        for sql, some in zip(parts, values, strict=True):
            _run(sql, some)


@lru_cache(MOST_KEPT)
def _update(layout: "_Layout", names: tuple[str, ...]) -> str:
    changes = ", ".join(f'"{name}" = %s' for name in names)
    return f'UPDATE {layout.table} SET {changes} WHERE "{layout.key}" = %s'


@lru_cache(MOST_KEPT)
def _together(parts: tuple[str, ...]) -> str:
    """One exchange with the server. The parts run in no set order."""
    others = ", ".join(f"part_{place} AS ({sql})" for place, sql in enumerate(parts[:-1]))
    return f"WITH {others} {parts[-1]}"


class _Layout:
    """A model's columns, and how their values cross to and from this database."""

    def __init__(self, model: type[Model]) -> None:
        fields = model._meta.concrete_fields
        self.model, self.table, self.key = model, model._meta.db_table, model._meta.pk.attname
        self.names = [field.attname for field in fields]
        self.names_but_key = [name for name in self.names if name != self.key]
        columns = ", ".join(f'"{name}"' for name in self.names_but_key)
        places = ", ".join(["%s"] * len(self.names_but_key))
        self.insertion = f"INSERT INTO {self.table} ({columns}) VALUES ({places})"
        fixed = [f for f in fields if not (f.has_default() and callable(f.default))]
        self.blanks = {field.attname: field.get_default() for field in fixed}
        self._readers = [(f.attname, read) for f in fields for read in _readers(f)]
        self._writers = {f.attname: write for f in fields if (write := _writer(f))}

    def instance(self, row: Sequence[Any]) -> Model | None:
        values = dict(zip(self.names, row, strict=True))
        if values[self.key] is None:
            return None
        for name, read in self._readers:
            if values[name] is not None:
                values[name] = read(values[name])
        state = values["_state"] = ModelState()
        state.adding, state.db, state.fields_cache = False, DEFAULT_DB_ALIAS, {}
        instance = object.__new__(self.model)
        instance.__dict__ = values
        return instance

    def values(self, instance: Model, names: Sequence[str]) -> list[Any]:
        values, writers = vars(instance), self._writers
        return [
            writers[name](values[name])
            if name in writers and values[name] is not None
            else values[name]
            for name in names
        ]


@cache
def _layout(model: type[Model], vendor: str) -> _Layout:
    """`vendor` is the connection's, which the layout is made for."""
    return _Layout(model)


def _readers(field: Any) -> list[Convert]:
    if connection.vendor == "postgresql":
        return []
    if isinstance(field, JSONField):
        return [msgspec.json.decode]
    column = field.get_col(field.model._meta.db_table)
    converters = connection.ops.get_db_converters(column)
    return [lambda value, c=convert: c(value, column, connection) for convert in converters]  # type: ignore[misc]


def _writer(field: Any) -> Convert | None:
    if isinstance(field, JSONField):
        return lambda value: msgspec.json.encode(value).decode()
    if connection.vendor == "postgresql" or isinstance(field, BinaryField):
        return None
    return lambda value: field.get_db_prep_save(value, connection)


def _key(key: UUID | str) -> UUID | str:
    return key.hex if isinstance(key, UUID) else key


def _run(sql: str, values: Sequence[Any]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor == "postgresql":
        cursor, sql = _kept.cursor(database, sql), _numbered(sql)
    else:
        cursor = database.cursor()
    cursor.execute(sql, values)
    return cursor.fetchall() if sql.startswith("SELECT") else []


@lru_cache(MOST_KEPT)
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub("%s", lambda _: f"${next(numbers)}", sql)


class _KeptCursors(threading.local):
    """Cursors that prepare their statements. Django's own paste the values into the text, so
    PostgreSQL plans each query again. Each remembers how to read its statement's columns."""

    def __init__(self) -> None:
        self._connection: Any = None
        self._by_sql: dict[str, Any] = {}

    def cursor(self, database: Any, sql: str) -> Any:
        database.close_if_health_check_failed()
        if database.connection is None or database.connection is not self._connection:
            database.ensure_connection()
            self._connection, self._by_sql = database.connection, {}
        if (cursor := self._by_sql.get(sql)) is None:
            cursor = self._new_cursor()
            if len(self._by_sql) < MOST_KEPT:
                self._by_sql[sql] = cursor
        wrap = database.make_debug_cursor if database.queries_logged else database.make_cursor
        return wrap(cursor)

    def _new_cursor(self) -> Any:
        # Imported here, to keep it out of the memory of processes that use SQLite.
        import psycopg
        from psycopg.types.json import set_json_loads
        from psycopg.types.numeric import Int8BinaryDumper

        cursor = psycopg.RawCursor(self._connection)
        # By default each size of number would make another statement to prepare.
        cursor.adapters.register_dumper(int, Int8BinaryDumper)
        cursor.format = psycopg.pq.Format.BINARY
        set_json_loads(msgspec.json.decode, cursor)
        return cursor


_kept = _KeptCursors()
