"""The product's settings, for a server that deals from the seed that the harness gives."""

import os
from pathlib import Path

from config.settings import *  # noqa: F403

DEAL_SEED = int(os.environ["DEAL_SEED"])
MATCH_RANDOMNESS = "tests.harness.seeding.SameForEveryMatch"

if clock := os.environ.get("CLOCK_FILE"):
    from tests.harness import shifted_clock

    shifted_clock.follow(Path(clock))
