from itertools import count
from types import SimpleNamespace

import pytest

from games.matches import outages, uptime
from tests.support.machine import Machine


@pytest.fixture
def machine(fake_time, monkeypatch):
    monkeypatch.setattr(uptime, "_copy", None)
    monkeypatch.setattr(outages, "_ahead", {})
    monkeypatch.setattr(outages, "time", SimpleNamespace(monotonic=count(0, 3).__next__))
    return Machine(fake_time)
