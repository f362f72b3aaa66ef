"""What the operators' commands share."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import OperationalError

from config.api.errors import Refusal


@contextmanager
def one_line_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise CommandError(refusal.detail) from refusal
    except OperationalError as error:
        raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from error
