import os

import pytest

from tests.contract.tables import TABLES, RandomMatch

# Raise it for a deeper search than CI's.
SEEDS = range(int(os.environ.get("CONTRACT_SEEDS", "2")))


@pytest.fixture(
    params=[(*table, seed) for table in TABLES for seed in SEEDS],
    ids=lambda table: "-".join(str(part) for part in table if part is not None),
)
def match(request):
    return RandomMatch(*request.param)
