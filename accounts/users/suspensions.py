"""Suspending an account, for a time or for good."""

from datetime import datetime

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from accounts.models import Suspension, User
from accounts.users.sanctions import how_long, mail_notice, with_reason

NO_REASON = "An administrator closed the account."

account_suspended = Signal()
"""Sent with `user`, outside any transaction, once the suspension has committed.

If a receiver fails, or the process dies, a worker sends it again. So receivers must be repeatable.
"""


def suspend(user: User, reason: str, until: datetime | None = None) -> None:
    """For a caller that is in no transaction. One that is in one calls the two halves itself."""
    record(user, reason, until)
    settle(user)


@transaction.atomic
def record(user: User, reason: str, until: datetime | None = None) -> None:
    """Replaces any suspension that the account is under."""
    _set_active(user, False)
    terms = {"reason": reason, "until": until, "is_settled": False, "created_at": timezone.now()}
    Suspension.objects.update_or_create(user=user, defaults=terms)
    mail_notice(user, "Your Bellpost account is suspended", explanation(user))


@transaction.atomic
def reinstate(user: User) -> None:
    _set_active(user, True)
    Suspension.objects.filter(user=user).delete()
    mail_notice(user, "Your Bellpost account is open again", "You can sign in and play again.")


def explanation(user: User) -> str:
    """For the owner of an account that is not active. Release 1.0.0 stored no reason."""
    if (terms := Suspension.objects.filter(user=user).first()) is None:
        return with_reason("Your account is suspended for good.", NO_REASON)
    why = with_reason(f"Your account is suspended {how_long(terms.until)}.", terms.reason)
    return f"{why} Your matches were forfeited, and you have left your tables and tournaments."


def why_kept_out(username: str, password: str) -> str | None:
    """After a sign-in has failed. Only someone who knows the password learns of a suspension."""
    if not username.isprintable():
        return None
    user = User.objects.named(username).filter(is_active=False).first()
    return explanation(user) if user and user.check_password(password) else None


def why_signed_out(session: SessionBase) -> str | None:
    """Django treats the session of an account that is not active as a visitor's."""
    if SESSION_KEY not in session:
        return None
    user = User.objects.filter(id=session[SESSION_KEY], is_active=False).first()
    is_theirs = user and session.get(HASH_SESSION_KEY) == user.get_session_auth_hash()
    return explanation(user) if user and is_theirs else None


def do_due_work() -> None:
    """Settle the suspensions whose request did not, and lift those that have run out."""
    for suspension in Suspension.objects.filter(is_settled=False).select_related("user"):
        settle(suspension.user)
    run_out = Suspension.objects.filter(until__lte=timezone.now())
    for user in User.objects.filter(suspension__in=run_out):
        with transaction.atomic():
            # A moderator may be extending it just now.
            User.objects.select_for_update(no_key=True).filter(id=user.id).first()
            if run_out.filter(user=user).exists():
                reinstate(user)


def settle(user: User) -> None:
    """Django logs each receiver's failure, and goes on to the next."""
    answers = account_suspended.send_robust(User, user=user)
    if not any(isinstance(answer, Exception) for _, answer in answers):
        Suspension.objects.filter(user=user).update(is_settled=True)


def _set_active(user: User, is_active: bool) -> None:
    user.is_active = is_active
    user.save(update_fields=["is_active"])
