"""Reading the mail that Bellpost sends."""

import re

from django.conf import settings
from django.core import mail


def collect():
    """The mail sent since the last call."""
    letters, mail.outbox = mail.outbox, []
    return letters


def link_in(letter):
    """The path of a letter's first link."""
    return re.search(rf"{re.escape(settings.SITE_URL)}(/\S+)", letter.body)[1]
