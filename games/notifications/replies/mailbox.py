"""Taking replies from an IMAP mailbox. A mail is marked as read only once it has been taken."""

import logging
import ssl
import threading

from django.conf import settings
from django.db import connection
from imapclient import SEEN, IMAPClient

from core.db.failures import DATABASE_FAILURES
from games.notifications.replies.incoming import MOST_MAIL_BYTES

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 30

_polling = threading.Lock()


def poll_in_background() -> None:
    """On a thread, so that a silent server holds up no other task. One poll runs at a time."""
    if _polling.acquire(blocking=False):
        threading.Thread(target=_poll_and_release, name="mailbox", daemon=True).start()


def _poll_and_release() -> None:
    try:
        poll()
    finally:
        _polling.release()
        connection.close()


def poll() -> None:
    mailbox, tls = settings.REPLY_MAILBOX, ssl.create_default_context()
    try:
        with IMAPClient(
            mailbox["host"],
            mailbox["port"],
            ssl=mailbox["security"] == "ssl",
            ssl_context=tls,
            timeout=TIMEOUT_SECONDS,
        ) as client:
            if mailbox["security"] == "tls":
                client.starttls(tls)
            client.login(mailbox["user"], mailbox["password"])
            client.select_folder(mailbox["folder"])
            for uid in sorted(client.search(["UNSEEN", "UNDELETED"])):
                _take(client, uid)
    except (OSError, UnicodeError, IMAPClient.Error) as error:
        logger.warning("Could not read the mailbox of replies: %r", error)
    except DATABASE_FAILURES as error:
        logger.warning("Replies wait for the database: %s", error)


def _take(client: IMAPClient, uid: int) -> None:
    # Imported here, so that a worker with an empty mailbox loads no HTML parser.
    from games.notifications.replies.receiving import receive

    fetched = client.fetch([uid], [f"BODY.PEEK[]<0.{MOST_MAIL_BYTES + 1}>"])
    if (raw := fetched.get(uid, {}).get(b"BODY[]<0>")) is None:
        return
    try:
        logger.info("%s", receive(raw))
    except DATABASE_FAILURES:
        raise
    except Exception:
        # It blocks no other mail, and is taken once a fix is deployed.
        logger.exception("Mail %s of the mailbox failed, and stays unread", uid)
    else:
        client.add_flags([uid], [SEEN], silent=True)
