import os

import pytest

from tests.contract.tables import TABLES, RandomMatch
from tests.games.clamor.random_text_match import RandomTextMatch

# Raise it for a deeper search than CI's.
SEEDS = range(int(os.environ.get("CONTRACT_SEEDS", "2")))
TEXT_SEEDS = range(int(os.environ.get("RANDOM_CARD_SETS", "1")))
ALSO_ON_RANDOM_TEXTS = ("test_prompts", "test_secrecy", "test_state")


def pytest_generate_tests(metafunc):
    if "match" not in metafunc.fixturenames:
        return
    deals = {
        "-".join(str(part) for part in (*table, seed) if part is not None): (
            RandomMatch,
            *table,
            seed,
        )
        for table in TABLES
        for seed in SEEDS
    }
    if metafunc.definition.path.stem in ALSO_ON_RANDOM_TEXTS:
        for seed in TEXT_SEEDS:
            deals[f"clamor-texts-{seed}"] = (RandomTextMatch, "clamor", None, 2 + seed % 3, seed)
    metafunc.parametrize("match", deals.values(), ids=list(deals), indirect=True)


@pytest.fixture
def match(request):
    kind, *table = request.param
    return kind(*table)
