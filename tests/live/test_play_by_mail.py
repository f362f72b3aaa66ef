"""Playing by reply, through a real SMTP server, Dovecot, PostgreSQL, Redis and workers."""

import re
import smtplib
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import cycle
from urllib.parse import quote

import pytest
from imapclient import SEEN, IMAPClient

from config import environment
from games.notifications.replies import mailbox
from tests.harness.dovecot import PASSWORD, USER, Dovecot
from tests.harness.processes import HOST, NotInstalled, eventually
from tests.harness.server import MANAGE, SeededServer
from tests.harness.stores import Postgres, Redis
from tests.live.mail_server import AUTHORITY, SmtpServer, verified_player
from tests.support.replies import PROGRAMS, reply, text_of, written_in

MOST_LETTERS = 400


class MailServer(SmtpServer):
    """It puts mail for the reply address in Dovecot's mailbox, and keeps the rest."""

    def __init__(self, dovecot):
        super().__init__()
        self.dovecot = dovecot

    async def handle_DATA(self, server, session, envelope):
        if envelope.rcpt_tos[0].startswith("play+"):
            self.dovecot.deliver(envelope.content)
            return "250 OK"
        return await super().handle_DATA(server, session, envelope)

    def send(self, letter, raw):
        with smtplib.SMTP(HOST, self.port, HOST) as smtp:
            smtp.sendmail(letter["To"], [letter["Reply-To"]], raw)

    @contextmanager
    def mailbox(self):
        with IMAPClient(HOST, self.dovecot.port, ssl=False) as client:
            client.login(USER, PASSWORD)
            client.select_folder("INBOX")
            yield client

    def is_all_read(self):
        with self.mailbox() as client:
            return not client.search("UNSEEN")


def imap_url(scheme, port):
    return f"{scheme}://{USER}:{quote(PASSWORD, safe='')}@{HOST}:{port}"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replies")
    AUTHORITY.cert_pem.write_to_path(folder / "authority.pem")
    with ExitStack() as stack:
        try:
            post = MailServer(stack.enter_context(Dovecot(AUTHORITY)))
            postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        except NotInstalled as missing:
            pytest.skip(str(missing))
        post.open()
        stack.callback(post.close)
        server = SeededServer(
            folder,
            DATABASE_URL=postgres.url,
            REDIS_URL=redis.url,
            SSL_CERT_FILE=str(folder / "authority.pem"),
            BELLPOST_EMAIL_URL=f"smtp://{HOST}:{post.port}",
            BELLPOST_TURN_MAIL_DELAY_SECONDS="0",
            BELLPOST_REPLY_ADDRESS="play@example.org",
            BELLPOST_IMAP_URL=imap_url("imap+tls", post.dovecot.port),
            BELLPOST_IMAP_POLL_SECONDS="1",
        )
        yield stack.enter_context(server), post


@pytest.fixture
def server(running):
    yield running[0]
    assert "Traceback" not in running[0].output()


@pytest.fixture
def post(running):
    return running[1]


@pytest.fixture
def duel(server, post):
    """Two players, and their match at its mulligans."""
    ana, ben = verified_player(server, post), verified_player(server, post)
    return ana, ben, ben.join(ana.host("clamor", {"user": ben.name}))


def moves_from(letter):
    """Play all that it can and attack, knowing only what the mail lists."""
    labels = re.findall(r"^\d+\. (.+)", text_of(letter), re.MULTILINE)
    if attacks := [label for label in labels if label.startswith("Attack player-")]:
        return attacks
    if wanted := re.search(r"reply with (up to )?(\d+)", text_of(letter)):
        numbers = [str(place % len(labels) + 1) for place in range(int(wanted[2]))]
        return ["none"] if wanted[1] else [", ".join(numbers)]
    if "End turn" not in labels:
        return ["Pass" if "Pass" in labels else "none" if '"none"' in text_of(letter) else "1"]
    sources = [label for label in labels if label.startswith("Play")]
    spells = [str(n) for n, label in enumerate(labels, 1) if label.startswith("Cast")]
    return [*sources[:1], *spells[:1], "Attack" if "Attack" in labels else "End turn"]


def test_a_whole_duel_is_played_by_mail_alone(post, duel):
    ana, _, match = duel
    programs, count = cycle(PROGRAMS), 0
    for place in range(MOST_LETTERS):
        wanted = f"a mail after this one:\n{text_of(post.letters[max(0, place - 1)])}"
        [letter] = eventually(lambda: post.letters[place : place + 1], wanted)  # noqa: B023
        if letter["Subject"].startswith("You won"):
            break
        if letter["Reply-To"]:
            count += 1
            layout = {"below": count % 3 == 0, "parts": ["html"] if count % 5 == 0 else ["plain"]}
            layout["From"] = f"Ana <{letter['To']}>"
            post.send(letter, written_in(next(programs), letter, moves_from(letter), **layout))
    assert ana.look(match)["result"]["reason"] not in ("timeout", "conceded", "abandoned")
    letters = post.held_for(ana, "Clamor with")
    assert len({letter["References"].split()[0] for letter in letters}) == 1
    assert len(letters) > 5


def test_a_reply_outlives_outages_and_a_crash_before_it_is_marked_as_read(server, post, duel):
    ana, _, match = duel
    letter = post.wait_for(ana, "Your turn")
    post.dovecot.stop()
    post.send(letter, reply(letter, "Mulligan"))
    post.close()
    try:
        eventually(lambda: "Could not read the mailbox" in server.output(), "a failed poll")
        post.dovecot.start()
        eventually(lambda: "Could not send mail" in server.output(), "a failed answer")
    finally:
        post.open()
    assert "- Mulligan" in text_of(post.wait_for(ana, "Re: Your turn"))

    eventually(post.is_all_read, "the reply to be marked")
    before = ana.look(match)
    with post.mailbox() as client:
        client.remove_flags(client.search("ALL")[-1:], [SEEN])
    eventually(post.is_all_read, "the reply to be read again")
    assert ana.look(match)["prompt"]["id"] == before["prompt"]["id"]
    assert len(post.held_for(ana, "Re: Your turn")) == 1
    assert PASSWORD not in server.output()


def test_the_pipe_takes_a_mail_once_and_has_it_kept_while_it_cannot(server, post, duel):
    raw = reply(post.wait_for(duel[0], "Your turn"), "Mulligan")

    def pipe(settings):
        environment = server.environment | settings
        done = subprocess.run(
            [*MANAGE, "receive_mail"], input=raw, env=environment, capture_output=True
        )
        assert b"Traceback" not in done.stderr
        return done.returncode, done.stdout.split(b" ")[0]

    no_database = {"DATABASE_URL": server.environment["DATABASE_URL"] + "_missing"}
    with ThreadPoolExecutor() as together:
        results = together.map(pipe, [no_database, {"BELLPOST_REPLY_ADDRESS": "x"}, {}, {}])
    assert sorted(results) == [(0, b"Answered"), (0, b"Ignored"), (75, b""), (75, b"")]
    assert "- Mulligan" in text_of(post.wait_for(duel[0], "Re: Your turn"))


@pytest.mark.parametrize("trusted", [True, False])
def test_the_mailbox_is_read_over_tls_only_with_a_trusted_certificate(
    server, post, settings, monkeypatch, caplog, trusted
):
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", server.environment["SSL_CERT_FILE"])
    monkeypatch.setenv("IMAP", imap_url("imap+ssl", post.dovecot.ssl_port))
    settings.REPLY_MAILBOX = environment.mailbox("IMAP", needs="IMAP")
    eventually(post.is_all_read, "the worker to empty the mailbox")
    mailbox.poll()
    assert ("CERTIFICATE_VERIFY_FAILED" in caplog.text, bool(caplog.text)) == (not trusted,) * 2
