"""Running an operator's commands on the `database` fixture."""

from io import StringIO

import pytest
from django.core.management import call_command

from tests.upgrades.generations import DATABASE, generations

NEWEST = generations()[-1] / DATABASE

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database", ["postgres"], indirect=True)


def manage(*arguments):
    call_command(*map(str, arguments), stdout=(out := StringIO()), stderr=out)
    return out.getvalue()
