"""Pages in this process, with the players and the database of the API's tests."""

from tests.api.conftest import _database, _same_luck, _starter_sets, ana, ben, cy, duel  # noqa: F401
