"""Lets people play by chat, and knows no rule: python chat_bot.py SERVER CLIENT_ID CHAT_URL

`Chat` is all that knows the chat service. Post in private only, since a board shows a hand.
"""

import base64
import hashlib
import secrets
import sys
import time
from collections.abc import Iterator
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx

from bellpost import BellpostError, Client, is_over, routes, types

SERVER, CLIENT_ID, CHAT_URL = sys.argv[1:4]
BACK = "http://127.0.0.1/linked"
"""The app's redirect URI. Nothing listens there: the player pastes the address that they reach."""


class Chat:
    def __init__(self) -> None:
        self.http = httpx.Client(base_url=CHAT_URL, timeout=60)

    def messages(self) -> list[dict[str, str]]:
        """What people have said to the bot since last time. It waits a little if there is none."""
        return list(self.http.get("messages").raise_for_status().json())

    def post(self, user: str, text: str) -> None:
        self.http.post("messages", json={"to": user, "text": text}).raise_for_status()


class Person:
    def __init__(self) -> None:
        self.client, self.refresh_token, self.refresh_at = Client(SERVER), "", 0.0
        self.verifier, self.state = secrets.token_urlsafe(48), secrets.token_urlsafe()
        self.followed: list[str] = []
        self.match: types.Match | None = None
        self.asked = ("", "")

    def hear(self, text: str) -> str | None:
        if text.startswith(BACK):
            back = dict(parse_qsl(urlsplit(text).query))
            if back.get("state") == self.state and "code" in back:
                proof = {"code": back["code"], "code_verifier": self.verifier, "redirect_uri": BACK}
                self.exchange(grant_type="authorization_code", **proof)
                return "Linked. I will write when a match waits for you."
        if not self.refresh_token:
            return f"Allow me here, then paste the address that you end at: {self.link()}"
        if not (self.match and (prompt := self.match["prompt"])):
            return "No match waits for you."
        ids = {str(number): option["id"] for number, option in enumerate(prompt["options"], 1)}
        words = {"default": prompt["default"], "none": []}
        if text not in words and not (text and set(text.split()) <= ids.keys()):
            return f"Answer with numbers from 1 to {len(ids)}, `none` or `default`."
        self.client.answer(self.match, words.get(text, [ids.get(n, "") for n in text.split()]))
        return None

    def news(self) -> Iterator[str]:
        if not self.refresh_token:
            return
        if time.time() > self.refresh_at:
            self.exchange(grant_type="refresh_token", refresh_token=self.refresh_token)
        waiting = {match["id"] for match in self.client.each(routes.list_matches, my_turn=True)}
        self.followed += waiting - set(self.followed)
        for match in [self.client.call(routes.get_match, id=id) for id in self.followed]:
            if is_over(match):
                self.followed.remove(match["id"])
                yield self.tell(match)
            elif prompt := match["prompt"]:
                if (match["id"], prompt["id"]) != self.asked:
                    self.match, self.asked = match, (match["id"], prompt["id"])
                    yield self.tell(match)
                return
        self.match = None

    def tell(self, match: types.Match) -> str:
        lines = [line["text"] for line in self.client.recap(match)["lines"]]
        lines += ["", self.client.board_text(match)]
        if not (prompt := match["prompt"]):
            return "\n".join([*lines, "The match is over."])
        lines.append(f"{prompt['text']} Pick {prompt['min']} to {prompt['max']}:")
        lines += [f"{n}. {option['label']}" for n, option in enumerate(prompt["options"], 1)]
        return "\n".join(lines)

    def link(self) -> str:
        digest = hashlib.sha256(self.verifier.encode()).digest()
        asked = {"client_id": CLIENT_ID, "redirect_uri": BACK, "scope": "play", "state": self.state}
        asked |= {"code_challenge": base64.urlsafe_b64encode(digest).decode().rstrip("=")}
        asked |= {"code_challenge_method": "S256", "response_type": "code"}
        return f"{SERVER}/oauth/authorize/?{urlencode(asked)}"

    def exchange(self, **form: str) -> None:
        reply = httpx.post(f"{SERVER}/oauth/token/", data={"client_id": CLIENT_ID, **form}).json()
        if "error" in reply:
            raise BellpostError("invalid_token", "The link has ended. Write to me to link again.")
        self.refresh_token, self.client.token = reply["refresh_token"], reply["access_token"]
        self.refresh_at = time.time() + reply["expires_in"] / 2


chat, people = Chat(), dict[str, Person]()
while True:
    said = chat.messages()
    for user in dict.fromkeys([*(message["from"] for message in said), *people]):
        person = people[user] = people.get(user) or Person()
        try:
            for text in (message["text"].strip() for message in said if message["from"] == user):
                if reply := person.hear(text):
                    chat.post(user, reply)
            for post in person.news():
                chat.post(user, post)
        except BellpostError as refusal:
            chat.post(user, refusal.detail)
            if refusal.code == "invalid_token":
                del people[user]
