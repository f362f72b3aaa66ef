"""Passing a response window from a push, with a token that can do nothing else."""

from uuid import UUID

from django.core import signing
from django.db import transaction

from accounts.delivery import outbox
from accounts.delivery.push.devices import live_devices
from accounts.models import Delivery, Device, User
from accounts.models.deliveries import Topic
from core.api.errors import Conflict, Forbidden
from games.matches import moves
from games.matches.loaded import LoadedMatch
from games.models import Seat

_SALT = "pass from a push"


def pass_token(device_id: UUID, loaded: LoadedMatch, seat: Seat) -> str | None:
    """For the seat's open prompt, if that is a window."""
    if not _is_passable(loaded, seat):
        return None
    return signing.dumps([device_id.hex, loaded.match.id.hex, seat.prompt_id], salt=_SALT)


def pass_window(token: str) -> User:
    """A prompt's id is never used again, so a token works once."""
    device, match_id, prompt_id = _read(token)
    loaded = LoadedMatch.read(match_id)
    seat = loaded.own_seat(device.user)
    if seat.prompt_id != prompt_id or not _is_passable(loaded, seat):
        raise _too_late(moves.why_stale(loaded, seat))
    try:
        with transaction.atomic():
            picks = loaded.prompts[seat.number].default
            _ask_again(device, moves.make_move(device.user, match_id, prompt_id, picks))
    except moves.StalePrompt as stale:
        raise _too_late(stale) from None
    return device.user


def _is_passable(loaded: LoadedMatch, seat: Seat) -> bool:
    prompt = loaded.prompts.get(seat.number) if seat.awaits_person else None
    return prompt is not None and prompt.window and prompt.cancel is None


def _read(token: str) -> tuple[Device, UUID, str]:
    try:
        device_id, match_id, prompt_id = signing.loads(token, salt=_SALT)
        device = live_devices().select_related("user").get(id=device_id, user__is_active=True)
    except (signing.BadSignature, Device.DoesNotExist):
        detail = "That pass is not one of this server's, or its device was removed."
        raise Forbidden("bad_pass_token", detail) from None
    return device, UUID(match_id), prompt_id


def _too_late(stale: moves.StalePrompt) -> Conflict:
    """Not the error itself, whose reply would show the open prompt, and so cards in hand."""
    moved_on = "That chance to respond is over."
    return Conflict(stale.code, moved_on if stale.code == "stale_prompt" else stale.detail)


def _ask_again(device: Device, loaded: LoadedMatch) -> None:
    """If the match still waits for the player, it has not turned to them, and nothing else would
    say so."""
    if loaded.own_seat(device.user).awaits_person:
        facts = {"move": loaded.match.move_count, "after_pass": True}
        about = {"user": device.user, "match_id": loaded.match.id, "topic": Topic.TURN}
        outbox.add([Delivery(**about, device=device, facts=facts)])
