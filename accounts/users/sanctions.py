"""Mutes, the wording of sanctions, and keeping a new account from shedding one."""

from datetime import datetime

from allauth.account.models import EmailAddress
from django.conf import settings
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac

from accounts.delivery import outbox
from accounts.models import BarredAddress, Delivery, Mute, Suspension, User
from accounts.models.deliveries import Topic
from accounts.models.sanctions import in_force
from core.api.errors import Forbidden, Refusal


def how_long(until: datetime | None) -> str:
    return f"until {until.day} {until:%B %Y, %H:%M} UTC" if until else "for good"


def with_reason(what: str, reason: str) -> str:
    """What a player is told of a moderator's act."""
    contact = settings.CONTACT or "whoever runs this server"
    return f"{what} The reason given: “{reason}” If you disagree, write to {contact}."


def mail_notice(user: User, subject: str, text: str) -> None:
    """It cannot be switched off, and reaches a suspended account too."""
    facts = {"subject": subject, "text": text}
    outbox.add([Delivery(user=user, topic=Topic.MODERATION, facts=facts)])


def mute_of(user: User) -> Mute | None:
    return Mute.objects.filter(in_force(), user=user).first()


def muted_text(until: datetime | None) -> str:
    return f"You are muted {how_long(until)}: you can play, but not write to others."


def why_muted(user: User) -> str | None:
    return with_reason(muted_text(mute.until), mute.reason) if (mute := mute_of(user)) else None


def check_not_muted(user: User, field: str | None = None) -> None:
    """Before a player writes anything that others will read."""
    if why := why_muted(user):
        raise Forbidden.of_field(field, "muted", why) if field else Forbidden("muted", why)


def bar_address_if_muted(user: User) -> None:
    """Before the account is deleted."""
    if mute := mute_of(user):
        for address in _verified().filter(user=user):
            BarredAddress.objects.create(digest=_digest(address.email), until=mute.until)


def check_address_not_barred(email: str) -> None:
    """Only a verified address counts, or anyone could get a stranger's barred."""
    owners = _verified().filter(email=email.lower()).values("user")
    sanctions = (
        Suspension.objects.filter(user__in=owners),
        Mute.objects.filter(user__in=owners),
        BarredAddress.objects.filter(digest=_digest(email)),
    )
    if any(rows.filter(in_force()).exists() for rows in sanctions):
        detail = "This address cannot be used for a new account."
        raise Refusal.of_field("email", "address_barred", detail)


def _verified() -> QuerySet[EmailAddress]:
    addresses: QuerySet[EmailAddress] = EmailAddress.objects.filter(verified=True)
    return addresses


def _digest(email: str) -> str:
    return salted_hmac("barred address", email.lower(), algorithm="sha256").hexdigest()
