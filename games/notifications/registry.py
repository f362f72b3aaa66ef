"""Every kind of notification. Those of one change are queued, and so sent, in this order."""

from games.notifications.base import Notification
from games.notifications.kinds import (
    clock,
    digest,
    events,
    invitation,
    reminder,
    reply,
    result,
    start,
    tournament,
    tournament_reminder,
    turn,
    webhook_test,
)

KINDS: tuple[Notification, ...] = (
    invitation.Invitation(),
    start.Start(),
    events.Events(),
    clock.ClockNotice(),
    result.ResultNotification(),
    turn.Turn(),
    reminder.Reminder(),
    tournament.TournamentNotice(),
    tournament_reminder.TournamentReminder(),
    reply.ReplyAnswer(),
    digest.Digest(),
    webhook_test.WebhookTest(),
)
