"""Databases that earlier releases wrote, restored, migrated and played on, in this process."""

import gc
import json
from datetime import datetime
from hashlib import sha256
from io import StringIO
from uuid import UUID
from zipfile import ZipFile

import pytest
import time_machine
from django.conf import global_settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from config import environment
from config.api import rates, statements
from decks.models import Art
from decks.services.starter_sets import load_starter_sets
from games.models import Match, Rating
from games.operating.rehearsal import on_database
from games.operating.schema import has_unapplied_migrations
from games.registry import GAMES
from tests.api.clients import Client
from tests.harness.player import PASSWORD
from tests.upgrades.club import play
from tests.upgrades.generations import DATABASE, KNOWN, generations, read

NEWEST = generations()[-1] / DATABASE


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path, monkeypatch, settings, django_db_blocker):
    """An empty one, in place of the tests' own."""
    if request.param == "postgres":
        monkeypatch.setenv("DATABASE_URL", request.getfixturevalue("new_postgres_url"))
    settings.DATA_DIR, settings.MIGRATION_MODULES = tmp_path, {}
    rates.tally.cache_clear()
    with django_db_blocker.unblock(), on_database(environment.database("DATABASE_URL", tmp_path)):
        forget_the_database()
        yield
    forget_the_database()


def forget_the_database():
    """A real process has one database for life, and keeps what it has learnt of it."""
    ContentType.objects.clear_cache()
    statements._layout.cache_clear()
    for select in filter(lambda thing: type(thing) is statements.Select, gc.get_objects()):
        vars(select).pop("_compiled", None)


on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def manage(*arguments):
    call_command(*map(str, arguments), stdout=(out := StringIO()), stderr=out)
    return out.getvalue()


@pytest.mark.parametrize("folder", generations(), ids=lambda folder: folder.name)
def test_a_frozen_club_carries_on(database, folder, settings):
    settings.PASSWORD_HASHERS = global_settings.PASSWORD_HASHERS
    known = read(folder / KNOWN)
    with time_machine.travel(datetime.fromisoformat(known["made_at"])):
        manage("restore", folder / DATABASE)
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


def test_a_restore_that_fails_leaves_the_database_as_it_was(database, tmp_path, monkeypatch):
    monkeypatch.setenv("BELLPOST_SECRET_KEY", "another")
    assert "not the backup's key" in manage("restore", NEWEST)
    assert not (tmp_path / "secret-key").exists()
    Match.objects.update(title="Since the backup")
    with pytest.raises(CommandError, match=r"not empty.*--replace"):
        manage("restore", NEWEST)
    orphans = altered(tmp_path, "tables/accounts_user.jsonl", lambda rows: b"[9" + rows[1:])
    with pytest.raises(CommandError, match="refuses the backup's rows"):
        manage("restore", orphans, "--replace")
    assert set(Match.objects.values_list("title", flat=True)) == {"Since the backup"}


def altered(folder, name, change):
    with ZipFile(NEWEST) as whole, ZipFile(folder / "altered.zip", "w") as copy:
        for entry in whole.namelist():
            copy.writestr(entry, change(whole.read(entry)) if entry == name else whole.read(entry))
    return folder / "altered.zip"


def with_manifest(folder, **fields):
    return altered(folder, "manifest.json", lambda old: json.dumps(json.loads(old) | fields))


def cut_short(folder):
    (folder / "short.zip").write_bytes(NEWEST.read_bytes()[:-500])
    return folder / "short.zip"


@on_sqlite
@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda folder: folder / "none.zip", "Cannot read .*No such file"),
        (cut_short, "not a whole Bellpost backup"),
        (lambda folder: with_manifest(folder, version=2), "has format 2; this release reads 1"),
        (lambda folder: with_manifest(folder, migrations=[["games", "9999"]]), "later release"),
        (lambda folder: with_manifest(folder, tables={}), "differ over the column"),
        (lambda folder: altered(folder, "tables/games_move.jsonl", lambda _: b""), "has 0 rows"),
    ],
)
def test_a_bad_backup_is_refused_in_one_line(database, tmp_path, make, message):
    with pytest.raises(CommandError, match=message):
        manage("restore", make(tmp_path))
    assert connection.introspection.table_names() == []


@on_sqlite
def test_a_backup_overwrites_nothing_and_leaves_nothing_when_it_fails(database, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    with pytest.raises(CommandError, match="database is empty"):
        manage("backup", folder / "new.zip")
    with pytest.raises(CommandError, match="Cannot write"):
        manage("backup", folder / "no" / "new.zip")
    with pytest.raises(CommandError, match="exists already"):
        manage("backup", NEWEST)
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("database", ["postgres"], indirect=True)
def test_check_matches_tries_unapplied_migrations_on_a_copy(database):
    manage("restore", NEWEST)
    manage("migrate", "sessions", "zero")
    spoilt = Match.objects.filter(status="active").first()
    Match.objects.filter(id=spoilt.id).update(snapshot=b"rubbish")
    with pytest.raises(CommandError, match="played on: 1 of 6"):
        call_command("check_matches", stdout=(out := StringIO()))
    assert "on a copy" in out.getvalue()
    assert str(spoilt.id) in out.getvalue()
    assert has_unapplied_migrations()
    MigrationRecorder(connection).record_applied("games", "9999_later")
    with pytest.raises(CommandError, match=r"later release.*games\.9999_later"):
        manage("check_matches")
