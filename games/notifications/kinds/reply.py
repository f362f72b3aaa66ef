"""The answer to a player's reply. `games.notifications.replies.receiving` queues it."""

from dataclasses import replace

from django.db.models import QuerySet

from accounts.delivery.messages import Mail
from accounts.models import Delivery
from accounts.models.deliveries import DeliveryStatus, Topic
from games.engine.events import listed
from games.engine.prompts import Prompt
from games.notifications import wording
from games.notifications.base import Notification
from games.notifications.context import MatchContext
from games.notifications.mail_layout import lay_out
from games.notifications.mail_parts import Alert, Listing, Part
from games.notifications.replies.reading import NONE

UNPLAYED_SHOWN = 10
LAST_WARNING = (
    "Several replies to that question have played nothing. "
    "Further ones are answered only if they make a move."
)


class ReplyAnswer(Notification):
    """It is sent whatever the player's preferences, since they asked for it."""

    topic = Topic.REPLY
    mail_switch = "turns"

    def mail(self, delivery: Delivery) -> Mail:
        context, facts = MatchContext.of(delivery), delivery.facts
        parts = _report(delivery, context)
        if context.seat.awaits_person:
            parts += [wording.question(context), *wording.table(context)]
        else:
            parts += [_standing(context), *([wording.board(context)] if context.has_board else [])]
        shown = context.seat.prompt_id if context.seat.awaits_person else None
        Delivery.objects.filter(id=delivery.id).update(facts=facts | {"shown": shown})
        headline = "Your reply was played" if facts["played"] else "Nothing was played"
        if facts["played"] and facts["unplayed"]:
            headline = "Part of your reply was played"
        if facts["is_last"]:
            headline = "Last warning, nothing was played"
            parts.insert(0, _last_warning(context))
        # Gmail and Outlook keep a mail in a thread only if its subject is the same.
        subject = f"Re: Your turn: {context.name}"
        return replace(
            lay_out(headline, parts, context), subject=subject, answers=facts["message_id"]
        )


def has_shown_prompt(context: MatchContext) -> bool:
    """Whether an answer has already asked what a turn mail would."""
    sent = _answers(context).filter(status=DeliveryStatus.SENT)
    return sent.filter(facts__shown=context.seat.prompt_id).exists()


def was_by_reply(context: MatchContext, move: int) -> bool:
    """Whether the player's latest move, which has this number, came by mail."""
    made = _answers(context).filter(facts__move__gte=move).values_list("facts", flat=True)
    return any(facts["played"] for facts in made)


def _answers(context: MatchContext) -> QuerySet[Delivery]:
    return Delivery.objects.filter(
        user=context.seat.user, match_id=context.loaded.match.id, topic=Topic.REPLY
    )


def _report(delivery: Delivery, context: MatchContext) -> list[Part]:
    facts = delivery.facts
    parts: list[Part] = [Listing("Played", facts["played"])] if facts["played"] else []
    if facts["stopped"]:
        parts.append(facts["stopped"])
    if unplayed := facts["unplayed"]:
        parts.append(Listing("Not played", wording.at_most(unplayed, UNPLAYED_SHOWN)))
    after = facts["after"] if facts["played"] else None
    return [*parts, *wording.recap(context, after), *wording.unseen_chat(context, after)]


def _last_warning(context: MatchContext) -> Alert:
    if not context.seat.awaits_person:
        return Alert(LAST_WARNING)
    return Alert(LAST_WARNING, example_reply(context.loaded.prompts[context.seat.number]))


def example_reply(prompt: Prompt) -> str:
    if not prompt.options:
        return f'For example, reply to this mail with just "{NONE}".'
    ids = [option.id for option in prompt.options]
    places = [ids.index(pick) for pick in prompt.default] if prompt.min > 1 else [0]
    numbers = ", ".join(str(place + 1) for place in places)
    labels = "; ".join(prompt.options[place].label for place in places)
    return f'For example, reply to this mail with just "{numbers}" for "{labels}".'


def _standing(context: MatchContext) -> str:
    if context.loaded.match.is_over:
        return wording.ending(context)
    awaited = [seat.name for seat in context.loaded.seats if seat.is_awaited]
    waiting = f" The match waits for {listed(awaited)}." if awaited else ""
    return f"Nothing is asked of you now.{waiting}"
