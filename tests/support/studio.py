"""Staff at the studio's API, and the worker that they wait for."""

import io

from django.contrib.auth.models import Group
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook
from PIL import Image

from accounts.users.roles import create_roles
from decks import models
from decks.studio import trial_work
from tests.support.api_client import signed_in

CLAMOR = "studio/clamor"
RINGER = {
    "kind": "creature",
    "name": "Dawn Ringer",
    "cost": {"neutral": 1},
    "power": 2,
    "toughness": 2,
    "abilities": [
        {"type": "triggered", "when": "enters", "effects": [{"do": "gain_life", "amount": 3}]}
    ],
}


def staff(name, *roles):
    create_roles()
    client = signed_in(name)
    client.user.is_staff = True
    client.user.save()
    client.user.groups.set(Group.objects.filter(name__in=roles))
    client.http.force_login(client.user)
    return client


def card(client, key, game="clamor"):
    return client.get(f"studio/{game}/cards/{key}/")


def change(client, key, game="clamor", **body):
    """`fields` changes a part of the definition."""
    before = card(client, key, game)
    if fields := body.pop("fields", None):
        body["definition"] = before["definition"] | fields
    return client.ok("patch", f"studio/{game}/cards/{key}/", {"version": before["version"], **body})


def upload(client, path, content, **fields):
    form = {"file": SimpleUploadedFile("upload", content), **fields}
    return client.call("post", path, form, format="multipart")


def exported(client, form, game="clamor", **query):
    return client.call("get", f"studio/{game}/export/", {"format": form, **query}).content


def imported(client, content, game="clamor", **fields):
    content = content.encode() if isinstance(content, str) else content
    return upload(client, f"studio/{game}/import/", content, **fields).json()


def workbook(*sheets):
    book = Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def picture(form="PNG", size=(1600, 900), **options):
    Image.new("RGB", size, "teal").save(file := io.BytesIO(), form, **options)
    return file.getvalue()


def starters(game="clamor"):
    decks = models.Deck.objects.filter(owner=None, game=game)
    return {deck.id: (deck.deck_list, deck.mode or None) for deck in decks}


def finish(client, trial):
    """No worker answers for the bots here, so a trial that gave way to them would never end."""
    while (row := models.Trial.objects.get(id=trial["id"])).status == "running":
        trial_work.work_on(row.id, row.steps, trial_work.MOST_INTERRUPTIONS)
    return client.get(f"studio/{trial['game']}/trials/{trial['id']}/")


def publish(client, game="clamor", **body):
    trial = finish(client, client.post(f"studio/{game}/publish/", **body))
    assert trial["status"] == "done", trial
    return trial


def everything_stored():
    tables = (models.Card, models.CardRevision, models.DraftEntry, models.HistoryEntry)
    return [table.objects.count() for table in (*tables, models.Release)]
