"""The pages on which a player chooses their mail."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.models import MailPreferences, User
from accounts.services import mail_preferences
from accounts.services.addresses import verified_address


class PreferencesForm(forms.ModelForm[MailPreferences]):
    class Meta:
        model = MailPreferences
        fields = ("mode", "turns", "deadlines", "invitations", "results", "digest_hour")


@login_required
def notifications(request: HttpRequest) -> HttpResponse:
    user = request.user
    assert isinstance(user, User)
    form = PreferencesForm(request.POST or None, instance=MailPreferences.of(user))
    if form.is_valid():
        mail_preferences.set_mail_preferences(user, **form.cleaned_data)
        messages.success(request, "Your choices are saved.")
        return redirect("notifications")
    context = {"form": form, "address": verified_address(user)}
    return render(request, "accounts/notifications.html", context)


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """RFC 8058: a mail program posts here with no cookie, and a scanner's GET must do nothing."""
    if (found := mail_preferences.read_unsubscribe_token(token)) is None:
        return render(request, "accounts/unsubscribe.html", status=404)
    user, switch = found
    if done := request.method == "POST":
        switch = mail_preferences.EVERYTHING if "everything" in request.POST else switch
        mail_preferences.unsubscribe(user, switch)
    subject = "" if switch == mail_preferences.EVERYTHING else switch
    context = {"player": user.username, "subject": subject, "done": done}
    return render(request, "accounts/unsubscribe.html", context)
