"""The pages on which a player chooses their notifications."""

from django.conf import settings
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.api.devices import show_device
from accounts.api.notifications import NotificationChoices
from accounts.delivery import mail_preferences
from accounts.delivery.push.browsers import this_device
from accounts.delivery.push.devices import devices_of
from accounts.models import MailPreferences, User
from accounts.models.deliveries import Topic
from accounts.models.mail_preferences import MailMode
from accounts.pages.decorators import player_page
from accounts.users.addresses import verified_address
from core.web.forms import Form
from core.web.pages import done

OCCASIONS = {
    "turns": "It is my turn",
    "deadlines": "My time is running out",
    "invitations": "I am invited, or my table fills",
    "results": "A match ends",
}


@player_page
def notifications(request: HttpRequest, user: User) -> HttpResponse:
    form = Form(request, model_to_dict(MailPreferences.of(user)))
    if form.sent:
        with form:
            mail_preferences.set_mail_preferences(user, **form.read(NotificationChoices))
            return done(request, "Your choices are saved.", "notifications")
    context = {
        "form": form,
        "address": verified_address(user),
        "takes_replies": bool(settings.REPLY_ADDRESS),
        "hears_of_turns": _hears_of_turns(user),
        "devices": [show_device(device) for device in devices_of(user).order_by("-created_at")],
        "this_device": this_device(request).first(),
        "occasions": [
            (words, [("Push", f"push_{name}"), ("Mail", name)]) for name, words in OCCASIONS.items()
        ],
        "modes": dict(MailMode.choices),
        "hours": {hour: f"{hour:02}:00" for hour in range(24)},
    }
    return render(request, "accounts/notifications.html", context)


def _hears_of_turns(user: User) -> bool:
    chosen = MailPreferences.of(user)
    hooks = user.webhooks.filter(active=True, match_id=None).values_list("topics", flat=True)
    return bool(
        (chosen.turns and chosen.mode != MailMode.OFF and verified_address(user))
        or (chosen.push_turns and devices_of(user).exists())
        or any(Topic.TURN in topics for topics in hooks)
    )


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """RFC 8058: a mail program posts here with no cookie, and a scanner's GET must do nothing."""
    if (found := mail_preferences.read_unsubscribe_token(token)) is None:
        return render(request, "accounts/unsubscribe.html", status=404)
    user, switch = found
    if is_done := request.method == "POST":
        switch = mail_preferences.EVERYTHING if "everything" in request.POST else switch
        mail_preferences.unsubscribe(user, switch)
    subject = "" if switch == mail_preferences.EVERYTHING else switch
    context = {"player": user.username, "subject": subject, "done": is_done}
    return render(request, "accounts/unsubscribe.html", context)
