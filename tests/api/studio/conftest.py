import pytest

from decks.studio import smoke
from tests.api.studio.desk import staff


@pytest.fixture(autouse=True)
def _short_smoke(monkeypatch):
    monkeypatch.setattr(smoke, "FEWEST_MATCHES", 1)


@pytest.fixture
def dee():
    return staff("Dee", "Designers")


@pytest.fixture
def pat():
    return staff("Pat", "Publishers")


@pytest.fixture
def oli():
    return staff("Oli", "Operators")
