"""The delivery worker's threads, which serve accounts in turn."""

import threading

import pytest

from accounts.delivery import outbox, queue, sender
from accounts.models import Delivery, Webhook
from tests.support.mailbox import collect

pytestmark = pytest.mark.usefixtures("in_process")


def test_one_accounts_mail_does_not_hold_up_anothers(ana, ben, cy, monkeypatch):
    collect()
    monkeypatch.setattr(sender, "_on_database_thread", lambda job, *arguments: job(*arguments))
    for player, count in ((ana, 4), (ben, 2), (cy, 1)):
        for _ in range(count):
            outbox.add_account_mail(player.user, player.user.email, "Hello", "A letter.")
    sender._send_all(None, threading.Semaphore())
    sent = Delivery.objects.filter(status="sent").order_by("finished_at")[3:]
    assert [one.user.username for one in sent] == ["Ana", "Ben", "Cy", "Ana", "Ben", "Ana", "Ana"]


def test_an_accounts_targets_share_one_turn_at_the_database(ana, ben, monkeypatch):
    collect()
    for user in (ana.user, ana.user, ana.user, ben.user):
        Delivery.objects.create(user=user, webhook=Webhook.objects.create(user=user), topic="test")
    turns, started = {}, threading.Semaphore(0)
    monkeypatch.setattr(sender, "_busy", set())
    monkeypatch.setattr(sender, "_send_all", lambda *run: (turns.update([run]), started.release()))
    sender._start_targets()
    assert all(started.acquire(timeout=30) for _ in range(4))
    owners = queue.due_targets()
    assert len({(owners[target], turn) for target, turn in turns.items()}) == 2
    assert len(set(turns.values())) == 2
