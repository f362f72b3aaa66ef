"""Real accounts, matches, decks and cards for generated calls to work on."""

import io
import secrets
import zipfile

from PIL import Image

from tests.harness.player import PASSWORD, Player
from tests.harness.processes import eventually
from tests.harness.push import Subscription

_EVERY_ROLE = """
from accounts.models import User
from django.contrib.auth.models import Group
User.objects.filter(username={0!r}).update(is_staff=True)
User.objects.get(username={0!r}).groups.set(Group.objects.all())
"""
# These would lock the fuzzer out, so each success costs a spare account instead.
_RISKY = {"delete_my_account", "change_password", "change_email", "revoke_current_token"}
_USES_UP = {
    **dict.fromkeys(_RISKY, "spare"),
    **dict.fromkeys(("concede", "intervene_in_match"), "live"),
    **dict.fromkeys(("join_match", "decline_invitation"), "invited"),
    **dict.fromkeys(("start_tournament", "rule_on_tournament"), "tournament"),
    "delete_deck": "deck",
    "delete_app": "app",
    "delete_webhook": "webhook",
    "remove_device": "device",
    "revoke_token": "token",
    "discard_draft_change": "card",
    "roll_back_release": "card",
    "discard_starter_deck_change": "starter_deck",
}


class World:
    """`game` is the one that the next call is about."""

    def __init__(self, server, webhook_url):
        self.url, self.webhook_url, self.game = server.url, webhook_url, "clamor"
        self.ana, self.ben, self.staff = (Player(server.url) for _ in range(3))
        assert server.manage("shell", "-c", _EVERY_ROLE.format(self.staff.name)).returncode == 0
        self._made = {}

    def caller(self, operation, path):
        if operation in _RISKY:
            return self.the("spare")
        return self.staff if path.startswith("studio/") else self.ana

    def the(self, thing):
        if (thing, self.game) not in self._made:
            self._made[thing, self.game] = getattr(self, f"_make_{thing}")()
        return self._made[thing, self.game]

    def succeeded(self, operation, reply):
        self._made.pop((_USES_UP.get(operation), self.game), None)
        if operation in ("playtest_draft", "publish_draft"):
            self.staff.http.post(f"studio/{self.game}/trials/{reply['id']}/cancel/")
        elif operation in ("create_match", "start_draft_match", "rematch"):
            player = self.staff if operation == "start_draft_match" else self.ana
            player.http.post(f"matches/{reply['id']}/concede/")
        elif operation == "ask_for_match":
            self.ana.http.delete(f"match-requests/{reply['id']}/")
        elif operation in ("create_tournament", "start_tournament"):
            ruling = {"action": "cancel", "reason": "Done"}
            self.ana.http.post(f"tournaments/{reply['id']}/rulings/", json=ruling)
        elif operation == "create_webhook":
            self.ana.http.delete(f"webhooks/{reply['id']}/")
        elif operation == "block_player":
            self.ana.http.delete(f"blocks/{reply['user']}/")

    def path_value(self, name, operation, path):
        values = {
            "game": lambda: self.game,
            "name": lambda: self.ben.name,
            "client_id": lambda: self.the("app")["client_id"],
            "release": lambda: self.the("printed")["release_id"],
            "key": lambda: self.the(self._keyed_at(path))["key"],
            "token": lambda: self.ana.post(f"decks/{self.the('deck')['id']}/share/")["token"],
            "number": lambda: 1,
            "id": lambda: self.the(self._thing_at(operation, path))["id"],
        }
        return values[name]()

    def body(self, operation, fields):
        """Values that let the call succeed, for those of its fields that need them."""
        values = {
            "game": lambda: self.game,
            "deck": lambda: self.the("starter"),
            "opponents": lambda: [{"bot": "easy"}],
            "username": lambda: self.ana.name if operation == "create_token" else _name(),
            "email": lambda: f"{_name()}@example.org",
            "password": lambda: PASSWORD,
            "new_password": lambda: f"{PASSWORD} too",
            "name": _name,
            "text": lambda: self._deck_list() if operation == "import_deck" else "Good luck",
            "redirect_uris": lambda: ["com.example.app:/done"],
            "prompt": lambda: self._prompt()["id"],
            "picks": lambda: self._prompt()["default"],
            "order": lambda: {"type": "pass_until_my_turn"},
            "last_notice": lambda: self.ana.look(self.the("live"))["last_notice"],
            "preset": lambda: "default",
            "release": lambda: 1,
        }
        own = {
            "add_device": lambda: Subscription(self.webhook_url).json,
            "report_player": lambda: {"user": self.ben.name, "reason": "Rude"},
            "moderate": lambda: {
                "action": "mute",
                "user": self.the("spare").name,
                "reason": "Rude",
            },
            "create_tournament": self._new_tournament,
            "change_tournament": lambda: {"description": "Bring cake"},
            "rule_on_tournament": lambda: {"action": "cancel", "reason": "Too few"},
            "upload_card_art": lambda: {"file": _picture()},
            "import_cards": lambda: {"file": self._card_file(), "dry_run": True},
            "import_card_art": lambda: {"file": _archive(self.the("card")["name"])},
            "create_draft_starter_deck": self._new_starter_deck,
            "change_draft_starter_deck": self._starter_deck_version,
            "discard_starter_deck_change": self._starter_deck_version,
            "create_draft_card": self._new_definition,
            "preview_draft_card": self._new_definition,
            "discard_draft_change": lambda: {"version": self._draft_card()["version"]},
            "change_draft_card": lambda: {"version": self._draft_card()["version"]},
            "playtest_draft": lambda: {"cards": [self.the("card")["key"]], "matches": 2},
            "publish_draft": lambda: {"cards": [self.the("card")["key"]]},
            "start_draft_match": lambda: {"cards": [self.the("card")["key"]]},
        }
        if operation in own:
            return own[operation]()
        return {name: values[name]() for name in fields if name in values}

    @staticmethod
    def _keyed_at(path):
        if "/starter-decks/" in path:
            return "starter_deck"
        return "card" if path.startswith("studio/") else "printed"

    @staticmethod
    def _thing_at(operation, path):
        if operation in ("join_match", "decline_invitation"):
            return "invited"
        if operation in ("rematch", "export_match", "export_decisions", "replay_match"):
            return "finished"
        if path.startswith("match-requests/"):
            return "request"
        if path.startswith("accounts/me/devices/"):
            return "device"
        if operation == "get_reported":
            return "report"
        if path.startswith("tournaments/"):
            return "tournament"
        kinds = {"matches": "live", "decks": "deck", "webhooks": "webhook", "tokens": "token"}
        return kinds.get(path.partition("/{id}")[0].rpartition("/")[2], "trial")

    def _prompt(self):
        """Ben plays defaults until the match waits for Ana."""

        def ana_is_asked():
            if (his := self.ben.look(self.the("live")))["status"] != "active":
                del self._made["live", self.game]
            elif his["prompt"]:
                self.ben.send(his, his["prompt"]["default"])
            return self.ana.look(self.the("live"))["prompt"]

        return self.ana.look(self.the("live"))["prompt"] or eventually(ana_is_asked, "a prompt")

    def _deck_list(self):
        return self.ana.http.get(f"decks/{self.the('starter')}/export/").text

    def _card_file(self):
        return self.staff.http.get(f"studio/{self.game}/export/").content

    def _draft_card(self):
        return self.staff.get(f"studio/{self.game}/cards/{self.the('card')['key']}/")

    def _new_definition(self):
        name = _name()
        return {"definition": self.the("printed")["definition"] | {"key": name, "name": name}}

    def _new_starter_deck(self):
        deck = self.staff.get(f"studio/{self.game}/starter-decks/")["results"][0]
        return {"name": _name()} | {field: deck[field] for field in ("mode", "cards", "slots")}

    def _starter_deck_version(self):
        path = f"studio/{self.game}/starter-decks/{self.the('starter_deck')['key']}/"
        return {"version": self.staff.get(path)["version"]}

    def _make_starter_deck(self):
        return self.staff.post(f"studio/{self.game}/starter-decks/", **self._new_starter_deck())

    def _new_tournament(self):
        return {"name": _name(), "game": self.game, "format": "swiss"}

    def _make_tournament(self):
        made = self.ana.post("tournaments/", **self._new_tournament())
        for player in (self.ana, self.ben):
            player.post(f"tournaments/{made['id']}/join/", deck=self.the("starter"))
        return made

    def _make_spare(self):
        return Player(self.url)

    def _make_starter(self):
        return self.ana.starter_deck(self.game)

    def _make_printed(self):
        kind = "creature" if self.game == "clamor" else "unit"
        return self.ana.get("cards/", game=self.game, kind=kind, limit=1)["results"][0]

    def _make_deck(self):
        return self.ana.post(f"decks/{self.the('starter')}/copy/")

    def _make_live(self):
        return self.ben.join(self.ana.host(self.game, {"open": True}, public=True))

    def _make_invited(self):
        return self.ben.host(self.game, {"user": self.ana.name})

    def _make_finished(self):
        return self.ben.post(f"matches/{self._make_live()['id']}/concede/")

    def _make_request(self):
        wanted = {"game": self.game, "deck": self.the("starter"), "clock": "weekly", "rated": False}
        return self.ana.post("match-requests/", **wanted)

    def _make_report(self):
        return self.ben.post("reports/", user=self.ana.name, reason="Rude")

    def _make_app(self):
        return self.ana.post("apps/", name="App", redirect_uris=["com.example.app:/done"])

    def _make_webhook(self):
        return self.ana.post("webhooks/", url=self.webhook_url)

    def _make_device(self):
        return self.ana.post("accounts/me/devices/", **Subscription(self.webhook_url).json)

    def _make_token(self):
        return self.ana.post("tokens/derived/", scopes=["read"])

    def _make_card(self):
        return self.staff.post(f"studio/{self.game}/cards/", **self._new_definition())

    def _make_trial(self):
        cards = [self.the("card")["key"]]
        return self.staff.post(f"studio/{self.game}/playtests/", cards=cards, matches=2)


def _name():
    return f"name-{secrets.token_hex(4)}"


def _picture():
    Image.new("RGB", (400, 300), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _archive(name):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr(f"{name}.png", _picture())
    return file.getvalue()
