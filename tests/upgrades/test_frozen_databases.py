"""Databases that earlier releases wrote, restored, migrated and played on, in this process."""

import json
import os
from datetime import datetime
from hashlib import sha256
from io import StringIO
from uuid import UUID

import psycopg
import pytest
import time_machine
from django.apps import apps
from django.conf import global_settings
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from django.db.models.signals import post_migrate

from core.db import statements
from core.monitoring.readiness import has_unapplied_migrations
from decks.models import Art
from decks.studio.starter_sets import load_starter_sets
from games.models import Match, Move, Rating
from games.registry import GAMES
from tests.harness.player import PASSWORD
from tests.support.api_client import Client
from tests.support.histories import history_of
from tests.upgrades.club import play
from tests.upgrades.commands import NEWEST, manage, on_postgres
from tests.upgrades.generations import DATABASE, KNOWN, generations, read
from tests.upgrades.season import check_season


@pytest.mark.parametrize("folder", generations(), ids=lambda folder: folder.name)
def test_a_frozen_club_carries_on(database, folder, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    known = read(folder / KNOWN)
    with time_machine.travel(datetime.fromisoformat(known["made_at"])):
        assert connection.display_name in manage("restore", folder / DATABASE)
        load_starter_sets()
        assert "All can be played on" in manage("check_matches")
        ana, ben = (Client(token=token) for token in known["tokens"].values())
        records = ana.post("accounts/me/export/", password=PASSWORD)["records"]
        for kind in ("accounts.webhook", "decks.deck", "decks.treasure", "games.rating"):
            assert records[kind]
        assert sha256(Art.objects.get(id=known["art"]).image).hexdigest() == known["art"]
        ratings = set(Rating.objects.values_list())
        for match in known["matches"]:
            carry_on(ana, ben, match)
        assert ratings.isdisjoint(Rating.objects.values_list())
        for game in GAMES:
            assert ana.host({"bot": "easy"}, game=game)["status"] == "active"


@pytest.mark.parametrize(
    "folder",
    [folder for folder in generations() if "season" in read(folder / KNOWN)],
    ids=lambda folder: folder.name,
)
def test_a_frozen_season_carries_on(database, folder):
    known = read(folder / KNOWN)
    with time_machine.travel(datetime.fromisoformat(known["made_at"])):
        manage("restore", folder / DATABASE)
        load_starter_sets()
        check_season(known["season"])


def test_release_1s_matches_are_packed_and_every_replay_is_as_it_was(database):
    [folder] = [folder for folder in generations() if folder.name == "release-1"]
    known = read(folder / KNOWN)
    with time_machine.travel(datetime.fromisoformat(known["made_at"])):
        manage("restore", folder / DATABASE)
        ana = Client(token=next(iter(known["tokens"].values())))
        over = [match for match in known["matches"] if match["status"] == "finished"]
        before = [history_of(ana, match) for match in over]
        assert f"Matches packed: {len(over)}." in manage("pack_history")
        assert not Move.objects.filter(match__status="finished").exists()
        assert [history_of(ana, match) for match in over] == before != []


def carry_on(ana, ben, frozen):
    match = ana.look(frozen)
    assert (match["status"], match["last_seq"]) == (frozen["status"], frozen["events"])
    if match["status"] == "waiting":
        assert ben.join(match)["status"] == "active"
        return
    ana.get(f"matches/{match['id']}/replay/", limit=3)
    assert play(UUID(match["id"])).match.status == "finished"
    events = ana.get(f"matches/{match['id']}/export/")["events"]
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    if frozen["status"] == "finished":
        check_decisions(ana, match)


def check_decisions(ana, match):
    reply = ana.call("get", f"matches/{match['id']}/export/decisions/", {"limit": 40})
    lines = [json.loads(line) for line in reply.content.splitlines()]
    stored = Move.objects.filter(match=match["id"], picks__isnull=False).order_by("number")
    assert [line["picks"] for line in lines] == [move.picks for move in stored[:40]] != []
    for line in lines:
        assert line["view"]["players"][line["seat"]]["hand"] is not None
        assert line["prompt"]["options"]


@on_postgres
def test_check_matches_tries_unapplied_migrations_on_a_copy(database):
    manage("restore", NEWEST)
    manage("migrate", "sessions", "zero")
    spoilt = Match.objects.filter(status="active").first()
    Match.objects.filter(id=spoilt.id).update(snapshot=b"rubbish")
    with pytest.raises(CommandError, match="played on: 1 of 9"):
        call_command("check_matches", stdout=(out := StringIO()))
    assert "on a copy" in out.getvalue()
    assert str(spoilt.id) in out.getvalue()
    assert has_unapplied_migrations()
    MigrationRecorder(connection).record_applied("games", "9999_later")
    with pytest.raises(CommandError, match=r"later release.*games\.9999_later"):
        manage("check_matches")


@on_postgres
def test_a_migration_is_tried_on_postgres_itself_or_the_report_says_that_it_was_not(database):
    manage("restore", NEWEST)
    manage("migrate", "sessions", "zero")
    tables, migrated_on = connection.introspection.table_names(), []

    def note(**_):
        migrated_on.append(connection.vendor)

    post_migrate.connect(note, apps.get_app_config("sessions"))
    assert "SQLite" not in manage("check_matches")
    assert connection.introspection.table_names() == tables
    with connection.cursor() as cursor:
        cursor.execute("SET default_transaction_read_only = on")
    assert "tried on SQLite and not on PostgreSQL" in manage("check_matches")
    assert migrated_on == ["postgresql", "sqlite"]


@on_postgres
def test_a_running_process_gets_over_a_migration_that_widens_a_column(database):
    manage("migrate", "sessions")
    read_session = statements.Select([Session], "django_session WHERE session_key = %s")
    assert read_session("none") == []
    with psycopg.connect(os.environ["DATABASE_URL"]) as migration:
        migration.execute("ALTER TABLE django_session ALTER session_key TYPE varchar(999)")
    with pytest.raises(OperationalError):
        read_session("none")
    connection.close_if_unusable_or_obsolete()
    assert read_session("none") == []
