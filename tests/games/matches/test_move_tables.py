"""The heartbeat's list of tables covers what moves really use."""

import re
from contextlib import contextmanager

import pytest
from django.apps import apps
from django.db import connection

from accounts.models import Token
from accounts.users.availability import set_availability, start_automatic_vacation
from core.db.writability import tables_of_a_move
from decks.building.treasures import award_treasure
from decks.cards import catalogue
from decks.models import Card
from tests.support.cups import Cup, match_of
from tests.support.mailbox import verify
from tests.support.receivers import URL, FakeNetwork
from tests.support.timing import NOON
from tests.support.visitors import browser_of

pytestmark = pytest.mark.usefixtures("in_process", "fake_time")


@contextmanager
def noting(statements):
    def note(execute, sql, *more):
        statements.append(sql)
        return execute(sql, *more)

    with connection.execute_wrapper(note):
        yield


def test_a_rated_tournament_match_is_played_within_the_list(ana, ben, cy, monkeypatch):
    FakeNetwork(monkeypatch)
    verify(ana, ben)
    match = match_of(Cup(cy, "swiss", ana, ben, rated=True).start()["pairings"][0])
    ana.post("webhooks/", url=URL)
    set_availability(ana.user, auto_vacation=True)
    start_automatic_vacation(ana.user, NOON)
    treasure, browser = Card.objects.filter(game="clamor").first(), browser_of(ben)
    anas, bens = (player.look(match)["prompt"] for player in (ana, ben))
    Token.objects.update(last_used_at=None)
    catalogue.catalogue_of.cache_clear()

    with noting(statements := []):
        for _ in range(2):
            ana.post(f"matches/{match['id']}/moves/", prompt=anas["id"], picks=anas["default"])
        form = {"prompt": bens["id"], "pick": bens["default"]}
        assert browser.post(f"/matches/{match['id']}/move/", form).status_code == 302
        award_treasure(ana.user.id, "clamor", treasure.key, match["id"])
        ben.post(f"matches/{match['id']}/concede/")

    sql, listed = "\n".join(statements), tables_of_a_move()
    written = set(re.findall(r'(?:INTO|UPDATE|DELETE FROM) "?([a-z]\w+)', sql))
    used = {model._meta.db_table for model in apps.get_models()} & set(re.findall(r"\w+", sql))
    assert {"accounts_delivery", "games_rating", "games_pairing"} <= written
    assert written - {*listed.written} == set()
    assert used - {*listed.written, *listed.only_read} == set()
