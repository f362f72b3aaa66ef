from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from decks.models import CardRevision
from tests.support.studio import card, change, imported

pytestmark = pytest.mark.usefixtures("in_process")


def test_the_note_of_an_earlier_ban_becomes_its_reason(dee):
    change(dee, "deny", standing="banned", note="Too good.")
    change(dee, "deny", name="Refuse", note="A later note")
    imported(dee, "key,standing\nparish-watchman,banned")
    CardRevision.objects.update(reason="")
    migration = import_module("decks.migrations.0003_copy_reasons")
    migration.copy_reasons(apps, SimpleNamespace(connection=connection))
    assert [card(dee, key)["reason"] for key in ("deny", "parish-watchman")] == ["Too good.", ""]
