"""What a mail's headers say of it: who sent it, with which token, and whether a person did."""

import email.policy
import re
from dataclasses import dataclass
from email.message import EmailMessage
from email.parser import BytesHeaderParser

from games.notifications.replies.tokens import IN_AN_ADDRESS, Token

MOST_MAIL_BYTES = 5_000_000
MOST_HEADER_BYTES = 100_000
LONGEST_HEADER_READ = 4_000
"""Of those that are parsed, which takes quadratic time."""

_RECIPIENTS = ("to", "cc", "delivered-to", "x-original-to", "envelope-to")
_OF_MACHINES = {
    "auto-submitted": r"^(?!\s*no\b)",
    "precedence": r"bulk|junk|list|auto_reply",
    "return-path": r"<>",
    "content-type": r"multipart/report",
    # Not "OOF" or "AutoReply", which Exchange adds to what people send to a group.
    "x-auto-response-suppress": r"\ball\b",
    "x-autoreply": "",
    "x-autorespond": "",
    "x-failed-recipients": "",
    "list-id": "",
}
_AUTOMATIC_SUBJECT = re.compile(
    r"auto\w*\b|out of (the )?office|abwesen|r[eé]ponse auto|res?puesta auto|resposta auto"
    r"|risposta auto|undeliver|自動応答|自动回复",
    re.IGNORECASE,
)
_FORWARD_SUBJECT = re.compile(
    r"\[?(fwd?|wg|tr|rv|enc|i|vb|vl|pd|doorst|转发|轉寄|転送|전달)\s*[:\N{FULLWIDTH COLON}]",
    re.IGNORECASE,
)
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")


class Ignored(Exception):
    """The mail makes no move and gets no answer. Its words are for the operator."""


@dataclass(frozen=True)
class Envelope:
    token: Token
    sender: str
    sender_name: str
    message_id: str


def read_envelope(raw: bytes) -> Envelope:
    """Raises `Ignored` unless a person seems to have written it as a reply."""
    parser = BytesHeaderParser(EmailMessage, policy=email.policy.default)
    headers = parser.parsebytes(raw[:MOST_HEADER_BYTES])
    written: dict[str, str] = {}
    for name, value in headers.raw_items():
        written[name.lower()] = f"{written.get(name.lower(), '')} {value}".strip()
    for name, sign in _OF_MACHINES.items():
        if name in written and re.search(sign, written[name], re.IGNORECASE):
            raise Ignored(f"its {name} header shows that it is automatic")
    if "dmarc=fail" in written.get("authentication-results", "").lower():
        raise Ignored("the mail server found that its sender is forged")
    if not (token := IN_AN_ADDRESS.search(" ".join(written.get(n, "") for n in _RECIPIENTS))):
        raise Ignored("it was not sent to a reply address")
    if any(len(written.get(name, "")) > LONGEST_HEADER_READ for name in ("from", "subject")):
        raise Ignored("its sender or subject is too long")
    try:
        [[sender]] = (header.addresses for header in headers.get_all("from", []))
        subject = str(headers.get("subject", "")).strip()
    except Exception:  # The parser raises errors of many kinds on a malformed header.
        raise Ignored("it does not name one sender") from None
    if _AUTOMATIC_SUBJECT.match(subject):
        raise Ignored("its subject shows that it is automatic")
    if _FORWARD_SUBJECT.match(subject) or {"x-forwarded-message-id", "resent-from"} & set(written):
        raise Ignored("it is a forward")
    message_id = _MESSAGE_ID.search(written.get("message-id", ""))
    return Envelope(
        Token.parse(token[1]),
        sender.addr_spec.lower(),
        sender.display_name,
        message_id[0] if message_id else "",
    )
