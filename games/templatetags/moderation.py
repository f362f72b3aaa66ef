from django import template
from django.http import HttpRequest

from accounts.models import User
from accounts.users.roles import may
from accounts.users.suspensions import why_signed_out
from games.models.moderation import MODERATE
from games.moderation.queue import reports_for

register = template.Library()


@register.filter
def open_reports(user: object) -> int:
    """How many await this user, which is none unless they are a moderator."""
    if isinstance(user, User) and may(user, MODERATE):
        return reports_for(user).filter(closed_at=None).count()
    return 0


@register.filter
def suspension(request: HttpRequest) -> str | None:
    return None if request.user.is_authenticated else why_signed_out(request.session)
