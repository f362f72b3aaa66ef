"""Taking one mail.

Its moves and its answer commit together, and the answer's row in the outbox is the record that the
mail was taken. So whoever hands a mail over can do so again after any failure.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import asdict

from django.db import transaction
from django.utils import timezone

from accounts.delivery import outbox
from accounts.models import Delivery, User
from accounts.models.deliveries import Topic
from accounts.users.addresses import verified_address
from games.matches.loaded import LoadedMatch
from games.matches.moves import why_stale
from games.models import Match, Seat
from games.notifications.replies.incoming import (
    MOST_MAIL_BYTES,
    Envelope,
    Ignored,
    read_envelope,
)
from games.notifications.replies.playing import NO_MOVE, Receipt, play_lines
from games.notifications.replies.tokens import Token
from games.notifications.replies.unquoting import Unreadable, own_lines

MOST_FRUITLESS_ANSWERS = 3
"""For one token. It ends the loop with an automatic reply that does not say that it is one."""


def receive(raw: bytes) -> str:
    """Gives what became of it, for a log. Past the size limit, only the headers are needed."""
    try:
        envelope = read_envelope(raw)
        user, seat = _sender(envelope)
        try:
            lines, fault = _lines(raw, user, envelope), ""
        except Unreadable as error:
            lines, fault = [], str(error)
        receipt = _take(user, seat, envelope, lines, fault)
    except Ignored as why:
        return f"Ignored a mail: {why}."
    return f"Answered a reply in match {seat.match_id}. Moves played: {len(receipt.played)}."


def _sender(envelope: Envelope) -> tuple[User, Seat]:
    seat = Seat.objects.select_related("user").filter(id=envelope.token.seat_id).first()
    if not (seat and seat.user and envelope.token.was_sent_to(seat, envelope.sender)):
        raise Ignored("its token was not sent to its sender")
    if not seat.user.is_active or (verified_address(seat.user) or "").lower() != envelope.sender:
        raise Ignored("its sender is no longer the player's verified address")
    return seat.user, seat


def _lines(raw: bytes, user: User, envelope: Envelope) -> list[str]:
    if len(raw) > MOST_MAIL_BYTES:
        limit = f"{MOST_MAIL_BYTES // 10**6} MB"
        raise Unreadable(f"A reply can be {limit}. Send it again without attachments.")
    name = envelope.sender_name
    if not (lines := own_lines(raw, {user.username, name, *name.replace(",", " ").split()})):
        raise Unreadable(NO_MOVE)
    return lines


@transaction.atomic
def _take(user: User, seat: Seat, envelope: Envelope, lines: Sequence[str], fault: str) -> Receipt:
    Match.objects.select_for_update().filter(id=seat.match_id).values_list("id").get()
    loaded = LoadedMatch.read(seat.match_id)
    seat, token, events = loaded.seats[seat.number], envelope.token, loaded.match.event_count
    mail = {
        "asked": token.asked.hex(),
        "message_id": envelope.message_id,
        "words": hashlib.sha256("\n".join([fault, *lines]).encode()).hexdigest(),
    }
    answers = user.deliveries.filter(match_id=seat.match_id, topic=Topic.REPLY)
    earlier = list(answers.filter(facts__asked=mail["asked"]).values_list("facts", flat=True))
    if any(mail.items() <= facts.items() for facts in earlier):
        raise Ignored("it has been taken before")
    if fault := _why_closed(token, loaded, seat) or fault:
        receipt = Receipt(stopped=fault, unplayed=lines)
    else:
        receipt = play_lines(loaded, seat, lines)
    fruitless = sum(not facts["played"] for facts in earlier)
    if not receipt.played:
        if any(facts["words"] == mail["words"] for facts in earlier):
            raise Ignored("it repeats a reply that was answered")
        if fruitless >= MOST_FRUITLESS_ANSWERS:
            raise Ignored("too many replies to that mail have played nothing")
    facts = {
        **mail,
        **asdict(receipt),
        "after": events,
        "move": Match.objects.values_list("move_count", flat=True).get(id=seat.match_id),
        "is_last": not receipt.played and fruitless + 1 == MOST_FRUITLESS_ANSWERS,
    }
    outbox.add([Delivery(user=user, match_id=seat.match_id, topic=Topic.REPLY, facts=facts)])
    return receipt


def _why_closed(token: Token, loaded: LoadedMatch, seat: Seat) -> str:
    if token.is_open(loaded, seat) and not loaded.match.is_paused_by_operator(timezone.now()):
        return ""
    if (stale := why_stale(loaded, seat)).code != "stale_prompt":
        return str(stale.detail)
    return "The match has moved on since the mail that you answered."
