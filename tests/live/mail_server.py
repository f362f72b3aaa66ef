"""An SMTP server on loopback that keeps what it gets, and players whose address it confirms."""

import email
import email.policy
import re

import httpx
import trustme
from aiosmtpd.controller import Controller

from tests.harness.player import Player
from tests.harness.processes import HOST, eventually, free_port

AUTHORITY = trustme.CA()


class SmtpServer:
    def __init__(self):
        self.port, self.letters = free_port(), []

    def open(self):
        self.smtp = Controller(self, HOST, self.port, ready_timeout=30)
        self.smtp.start()

    def close(self):
        self.smtp.stop()

    async def handle_DATA(self, server, session, envelope):
        self.letters.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def held_for(self, player, subject):
        mine = (letter for letter in self.letters if letter["To"].startswith(player.name))
        return [letter for letter in mine if subject in letter["Subject"]]

    def wait_for(self, player, subject):
        return eventually(lambda: self.held_for(player, subject), f"mail: {subject}")[0]


def verified_player(server, smtp_server):
    player = Player(server.url)
    link = re.search(rf"{server.url}/\S+", smtp_server.wait_for(player, "Confirm").get_content())[0]
    with httpx.Client(trust_env=False, timeout=90) as browser:
        browser.get(link)
        browser.post(link, data={"csrfmiddlewaretoken": browser.cookies["csrftoken"]})
    assert player.get("accounts/me/")["email_verified"]
    return player
