"""Deleting expired credentials and mutes, and old form submissions."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.delivery.push import devices
from accounts.models import BarredAddress, Mute, SignUpInvitation, Submission
from accounts.tokens import services as tokens
from core.api import idempotency_pruning

SUBMISSIONS_KEPT_FOR = timedelta(days=7)


def prune() -> None:
    now = timezone.now()
    tokens.prune()
    devices.prune()
    idempotency_pruning.prune()
    Session.objects.filter(expire_date__lt=now).delete()
    Submission.objects.filter(created_at__lt=now - SUBMISSIONS_KEPT_FOR).delete()
    SignUpInvitation.objects.filter(expires_at__lt=now).delete()
    Mute.objects.filter(until__lt=now).delete()
    BarredAddress.objects.filter(until__lt=now).delete()
