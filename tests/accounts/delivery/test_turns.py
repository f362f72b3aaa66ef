"""The delivery worker's threads, which serve accounts in turn."""

import threading
from collections import Counter

import pytest
from django.utils import timezone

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
    monkeypatch.setattr(sender, "_busy", {})
    monkeypatch.setattr(sender, "_send_all", lambda *run: (turns.update([run]), started.release()))
    sender._start_targets()
    assert all(started.acquire(timeout=30) for _ in range(4))
    owners = queue.due_targets()
    assert len({(owners[target], turn) for target, turn in turns.items()}) == 2
    assert len(set(turns.values())) == 2


def due_webhooks(player, count, **fields):
    """Each has two deliveries due."""
    made = Webhook.objects.bulk_create(Webhook(user=player.user, **fields) for _ in range(count))
    Delivery.objects.bulk_create(Delivery(user=player.user, webhook=one) for one in made * 2)
    return {one.id for one in made}


@pytest.fixture
def busy(ana, ben, monkeypatch):
    """The targets that were started. No receiver ever answers."""
    collect()
    monkeypatch.setattr(sender, "_busy", {})
    monkeypatch.setattr(sender, "_send_all", lambda *_: None)
    return sender._busy


def test_the_webhooks_of_ended_matches_cannot_take_every_thread(ana, ben, busy, monkeypatch):
    monkeypatch.setattr(sender, "MOST_TARGETS_AT_ONCE", 60)
    due_webhooks(ana, 70, spent_at=timezone.now())
    sender._start_targets()
    assert Counter(busy.values()) == {ana.user.id: 45}
    live, bens = due_webhooks(ana, 2), due_webhooks(ben, 1)
    outbox.add_account_mail(ana.user, ana.user.email, "Hello", "A letter.")
    sender._start_targets()
    assert Counter(busy.values()) == {ana.user.id: 45, ben.user.id: 1, None: 1}
    for target in list(busy)[:2]:
        del busy[target]
    sender._start_targets()
    assert live | bens <= busy.keys()


def test_the_last_threads_go_to_those_who_hold_the_fewest(ana, ben, busy, monkeypatch):
    monkeypatch.setattr(sender, "MOST_TARGETS_AT_ONCE", 5)
    due_webhooks(ana, 3, spent_at=timezone.now())
    sender._start_targets()
    due_webhooks(ana, 3), due_webhooks(ben, 3)
    sender._start_targets()
    assert Counter(busy.values()) == {ana.user.id: 3, ben.user.id: 2}
