"""The API in this process, on SQLite. Tests do the workers' work themselves, through `work`."""

import secrets
from random import Random
from types import SimpleNamespace

import pytest
import time_machine

from config.api import rates
from decks.services.starter_sets import load_starter_sets
from tests.api.clients import Client, signed_in
from tests.api.timing import NOON, Hourglass


@pytest.fixture(scope="session")
def _starter_sets(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        load_starter_sets()


@pytest.fixture(autouse=True)
def _database(_starter_sets, db):
    rates.tally.cache_clear()


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    """Every run of a test gets the same deals, bots' decks and bots' choices."""
    luck = Random(0)
    seeded = vars(secrets) | {"token_bytes": luck.randbytes, "choice": luck.choice}
    monkeypatch.setattr("games.services.seating.secrets", SimpleNamespace(**seeded))
    monkeypatch.setattr("games.services.bot_turns.Random", lambda: luck)


@pytest.fixture
def nobody():
    return Client()


@pytest.fixture
def ana():
    return signed_in("Ana")


@pytest.fixture
def ben():
    return signed_in("Ben")


@pytest.fixture
def cy():
    return signed_in("Cy")


@pytest.fixture
def duel(ana, ben):
    """A private Clamor match between Ana and Ben, at the mulligans."""
    return ben.join(ana.host({"user": "Ben"}))


@pytest.fixture
def hourglass():
    """Time stands still at noon, UTC, until this moves it."""
    with time_machine.travel(NOON, tick=False) as traveller:
        yield Hourglass(traveller)
