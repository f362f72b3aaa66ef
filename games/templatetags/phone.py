"""The table's part of the installed app: the count for its icon, and the offer of push."""

from typing import Any

from django import template

from accounts.delivery.push.browsers import this_device
from games.matches.selectors import awaited_seats
from games.models import Move
from games.models.moves import Actor

register = template.Library()


@register.inclusion_tag("table/phone_offer.html", takes_context=True)
def phone_offer(context: template.Context) -> dict[str, Any]:
    """For when nothing is asked. Push is offered once the player has moved against a person."""
    request, match = context["request"], context["match"]
    if not context.get("joined"):
        return {}
    against_person = any(s.user and s.seat != match.seat for s in match.seats)
    own_moves = Move.objects.filter(match_id=match.id, seat=match.seat, actor=Actor.PLAYER)
    is_time = context["playing"] and against_person and own_moves.exists()
    return {
        "waiting": awaited_seats(request.user).count(),
        "is_time": is_time,
        "is_device": is_time and this_device(request).exists(),
    }
