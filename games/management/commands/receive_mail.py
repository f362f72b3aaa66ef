import logging
import os
import sys
from typing import Any

from django.core.management import BaseCommand, CommandError

from core.db.failures import DATABASE_FAILURES
from games.notifications.replies.incoming import MOST_MAIL_BYTES
from games.notifications.replies.receiving import receive

logger = logging.getLogger(__name__)

MOST_DRAINED = 100 * MOST_MAIL_BYTES


class Command(BaseCommand):
    help = (
        "Take one mail on standard input, as a mail server's pipe gives it. Exits with 0 even if "
        "the mail is ignored, so that no stranger gets a bounce, and with 75 to be tried again."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        raw = sys.stdin.buffer.read(MOST_MAIL_BYTES + 1)
        # Some mail servers bounce a mail that the command did not read to its end.
        for _ in range(MOST_DRAINED // MOST_MAIL_BYTES):
            if not sys.stdin.buffer.read(MOST_MAIL_BYTES):
                break
        try:
            self.stdout.write(receive(raw))
        except Exception as error:
            if not isinstance(error, DATABASE_FAILURES):
                logger.exception("A mail could not be taken")
            why = f"Nothing was played. Try again later: {type(error).__name__}"
            raise CommandError(why, returncode=os.EX_TEMPFAIL) from None
