"""Turning a delivery into an email, and sending it through Django's email settings."""

import logging
import re
import smtplib
from functools import partial
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage

from accounts.delivery.mail_preferences import unsubscribe_link
from accounts.delivery.messages import STOP_WORDS, Mail, NoLonger, Outcome, Send
from accounts.delivery.rich_message import RichMessage
from accounts.delivery.writers import writer_of
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from accounts.users.addresses import verified_address

logger = logging.getLogger(__name__)

_OUR_FAULT = re.compile(r"\b(relay\w*|sender|authenticat\w+)\b(?![@.]\w)", re.IGNORECASE)
"""Words of an SMTP refusal that blames this server's set-up, whatever its code."""
_WITHOUT_A_READER = ("console.EmailBackend", "mail.Unsent")
"""The backends of a server that sends no mail, for which no board is worth drawing."""


def prepare(delivery: Delivery) -> Send:
    """Written afresh at each attempt, so that mail held up by an outage is still true."""
    # Exchange heeds only its own header before it sends an out-of-office.
    headers = {
        "Message-ID": _message_id(delivery.key),
        "X-Auto-Response-Suppress": "OOF, AutoReply",
    }
    if delivery.topic in (Topic.ACCOUNT, Topic.WEBHOOK_OFF, Topic.MODERATION):
        mail, link, footer = Mail(**delivery.facts), "", ""
    else:
        writer = writer_of(delivery)
        mail = writer.mail(delivery)
        link = unsubscribe_link(delivery.user, writer.mail_switch)
        footer = f"\n\n-- \nTo {STOP_WORDS}: {link}"
        headers["List-Unsubscribe"] = f"<{link}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    if not (address := delivery.address or verified_address(delivery.user)):
        raise NoLonger
    headers |= _place_in_conversation(delivery, mail)
    body = f"{mail.text}{footer}\n"
    message = RichMessage(_as_header(mail.subject), body, to=[address], headers=headers)
    message.reply_to = [mail.reply_to] if mail.reply_to else []
    if mail.rich and not settings.EMAIL_BACKEND.endswith(_WITHOUT_A_READER):
        message.add(mail.rich(link))
    return partial(_send, message)


def _place_in_conversation(delivery: Delivery, mail: Mail) -> dict[str, str]:
    headers = {"Auto-Submitted": "auto-generated" if mail.answers is None else "auto-replied"}
    if delivery.match_id:
        # No mail has this id, but those that refer to it form one thread.
        thread = _message_id(f"match-{delivery.match_id}")
        headers["In-Reply-To"] = mail.answers or thread
        headers["References"] = f"{thread} {mail.answers}" if mail.answers else thread
    return headers


def _message_id(name: object) -> str:
    return f"<{name}@{urlsplit(settings.SITE_URL).hostname}>"


def _as_header(text: str) -> str:
    """One line, in which nothing that a person wrote can pass for an encoded word (RFC 2047)."""
    return " ".join(text.split()).replace("=?", "=\N{ZERO WIDTH SPACE}?")


def _send(message: EmailMessage) -> Outcome:
    try:
        message.send()
    except (OSError, ValueError) as error:
        logger.warning("Could not send mail: %r", error)
        return Outcome(repr(error), final=_is_lasting(error))
    return Outcome()


def _is_lasting(error: Exception) -> bool:
    """Only the recipient's own failure is, or the message's. An operator can mend any other."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(_is_bad_recipient(*reply) for reply in error.recipients.values())
    if isinstance(error, smtplib.SMTPDataError):
        return error.smtp_code in (550, 552, 554) and not _OUR_FAULT.search(str(error.smtp_error))
    return False


def _is_bad_recipient(code: int, reply: bytes) -> bool:
    text = reply.decode(errors="replace")
    if code < 500 or _OUR_FAULT.search(text):
        return False
    if status := re.match(r"5\.(\d+)\.(\d+)", text):
        # RFC 3463: subjects 1 and 2 are addresses and mailboxes, but 1.7 and 1.8 the sender's.
        return status[1] in ("1", "2") and status.groups() not in (("1", "7"), ("1", "8"))
    return code in (550, 551, 553)
