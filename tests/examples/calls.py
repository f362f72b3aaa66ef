"""A successful call to every route. To give a new route its example, call it here."""

import io
import zipfile
from random import Random

from PIL import Image

from tests.harness.player import PASSWORD, any_answer, next_to_move, seconds_clock
from tests.harness.processes import eventually
from tests.harness.push import Subscription

_AN_HOUR_AND_A_HALF_LATER = """
import threading
import time_machine
from datetime import timedelta
from django.utils import timezone
from accounts.tasks import deliver
with time_machine.travel(timezone.now() + timedelta(minutes=95)):
    deliver()
    for sender in threading.enumerate():
        if sender.name.startswith("target"):
            sender.join()
"""


def accounts(club):
    cy, password = club.member("cyrus"), {"password": PASSWORD}
    cy.do("PATCH", "accounts/me/availability/", {"time_zone": "Europe/Lisbon"})
    cy.do("PATCH", "accounts/me/notifications/", {"mode": "digest", "digest_hour": 7})
    cy.do("PUT", "accounts/me/orders/clamor/", {"preset": "fast"})
    cy.post("accounts/me/vacation/", days=3)
    cy.do("DELETE", "accounts/me/vacation/")
    cy.do("PUT", "blocks/ben/")
    cy.read("blocks/", "accounts/me/", "accounts/me/availability/", "accounts/me/notifications/")
    cy.read("accounts/me/orders/clamor/")
    cy.do("DELETE", "blocks/ben/")
    cy.do("PUT", "accounts/me/email/", {"email": "cy@example.org", **password})
    cy.do("POST", "accounts/me/email/verification/")
    cy.do("POST", "accounts/password-resets/", {"email": "ana@example.org"})
    cy.do("PUT", "accounts/me/bot/")
    cy.post("accounts/me/export/", **password)
    cy.do("POST", "accounts/me/delete/", password)
    renewed = {**password, "new_password": "a letter and a bell"}
    club.member("dana").do("PUT", "accounts/me/password/", renewed)
    cy.http.headers.pop("Authorization")
    cy.http.post("accounts/", json={"username": "eve", "email": "eve", **password})


def access(club):
    ana = club.ana
    first, second = (ana.post("tokens/derived/", name=n, scopes=["read"]) for n in ("TV", "Watch"))
    ana.read("tokens/", "tokens/current/")
    ana.do("DELETE", f"tokens/{first['id']}/")
    ana.do("DELETE", "tokens/current/", headers={"Authorization": f"Bearer {second['token']}"})
    app = ana.post("apps/", name="Courier", redirect_uris=["https://courier.example.org/back"])
    ana.do("PATCH", f"apps/{app['client_id']}/", {"name": "Night Courier"})
    club.allow(ana, app)
    ana.read("apps/", "authorisations/")
    ana.do("DELETE", f"authorisations/{app['client_id']}/")
    ana.do("DELETE", f"apps/{app['client_id']}/")


def cards_and_decks(club):
    ana = club.ana
    ana.read("site/", "games/", "games/clamor/orders/", "clocks/", "releases/?game=clamor")
    card = ana.get("cards/", game="clamor", kind="creature", limit=1)["results"][0]
    printed, release = f"cards/clamor/{card['key']}/", f"releases/{card['release_id']}/"
    ana.read(printed, f"{printed}face/", release, f"{release}cards/{card['key']}/face/")
    copy = ana.post(f"decks/{ana.starter_deck('clamor')}/copy/", name="My first deck")
    contents = {"game": "clamor", "cards": copy["cards"], "slots": copy["slots"]}
    ana.post("decks/validate/", **contents)
    deck = f"decks/{ana.post('decks/', name='Embers', **contents)['id']}/"
    ana.do("PATCH", deck, {"description": "Quick and loud."})
    ana.read(deck, f"{deck}statistics/")
    ana.post("decks/import/", game="clamor", name="Pasted", text=ana.do("GET", f"{deck}export/"))
    shared = f"shared-decks/{ana.post(f'{deck}share/')['token']}/"
    club.ben.read(shared, f"{shared}export/")
    club.ben.post(f"{shared}copy/", name="Ana's Embers")
    ana.do("DELETE", f"{deck}share/")
    ana.do("DELETE", deck)
    chosen = ana.get("treasure-decks/clamor/")["cards"]
    ana.do("PUT", "treasure-decks/clamor/", {"cards": chosen[:1]})
    ana.do("DELETE", "treasure-decks/clamor/")
    ana.read("treasures/")


def webhooks(club):
    ana, url = club.ana, f"{club.receiver.origin}/bellpost"
    hook = f"webhooks/{ana.post('webhooks/', url=url)['id']}/"
    ana.post(f"{hook}secret/")
    ana.post(f"{hook}test/")
    eventually(club.webhook_calls, "a webhook's test")
    ana.read("webhooks/", hook, f"{hook}deliveries/")
    ana.do("DELETE", hook)
    hook = f"webhooks/{ana.post('webhooks/', url=url)['id']}/"
    ana.do("PATCH", hook, {"types": [topic for topic in club.topics if topic != "webhook.test"]})


def finding_a_match(club):
    ana, ben = club.ana, club.ben
    invited = ben.host("clamor", {"user": "ana"})
    club.hear("match.invited")
    ana.post(f"matches/{invited['id']}/decline/")
    wanted = ana.post("match-requests/", game="clamor", deck=ana.starter_deck("clamor"))
    ana.read("match-requests/", f"match-requests/{wanted['id']}/")
    ana.do("DELETE", f"match-requests/{wanted['id']}/")
    rated = ana.host("clamor", {"open": True}, rated=True, public=True)
    ben.read("lobby/?game=clamor")
    _play_until(club, ben.join(rated), lambda _, match: match["round"] > 1)
    ben.post(f"matches/{rated['id']}/concede/")
    ana.read("leaderboard/?game=clamor", "players/ben/", "players/ben/matches/")


def a_match(club):
    ana, ben = club.ana, club.ben
    match = ben.join(ana.host("clash", {"open": True}, title="Friday", public=True, hints=True))
    path = f"matches/{match['id']}/"
    ana.do("PUT", f"{path}orders/", {"preset": "none"})
    _, match = _play_until(club, match, lambda player, _: player is ana)
    club.hear("match.turn")
    hint = ana.get(f"{path}hint/")
    ana.post(f"{path}preview/", prompt=match["prompt"]["id"], picks=hint["picks"])
    player, match = _play_until(club, match, lambda _, match: match["can_undo"])
    player.post(f"{path}undo/", prompt=match["prompt"]["id"])
    player.send(match, [])
    ana.do("PUT", f"{path}note/", {"text": "Keep the front village guarded."})
    ana.post(f"{path}tokens/", name="My bot")
    ana.post(f"{path}draw/")
    ben.do("DELETE", f"{path}draw/")
    ana.post(f"{path}pause/", days=2)
    ana.do("DELETE", f"{path}pause/")
    waiting = ben if player is ana else ana
    order = {"order": {"type": "pass_until_my_turn"}}
    waiting.post(f"{path}orders/", **order, last_notice=waiting.look(match)["last_notice"])
    [given] = waiting.get(f"{path}orders/")["one_offs"]
    waiting.do("DELETE", f"{path}orders/{given['id']}/")
    ana.do("DELETE", f"{path}orders/")
    _moderate(club, match, ben.post(f"{path}chat/", text="You play like a turnip."))
    parts = ("", "board/", "chat/", "note/", "notices/", "recap/?after=0", "report/", "stream/")
    player.read(*(path + part for part in parts), f"{path}events/?after=0&limit=2")
    player.read("matches/?my_turn=true", "matches/stream/", "watch/")
    club.mo.read("studio/matches/", f"studio/{path}")
    club.mo.post(f"studio/{path}actions/", action="pause", note="A player's power cut")
    club.mo.post(f"studio/{path}actions/", action="resume")
    ben.post(f"{path}concede/")
    ana.read(f"{path}export/", f"{path}export/decisions/", f"{path}replay/?limit=1")
    ana.post(f"{path}rematch/")


def _moderate(club, match, message):
    about = {"user": "ben", "match": match["id"], "message": message["id"]}
    report = club.ana.post("reports/", **about, reason="Rude")
    club.mo.read("studio/reports/", f"studio/reports/{report['id']}/context/")
    club.mo.post("studio/moderation/", action="hide", report=report["id"], reason="Be kind.")
    club.mo.post("studio/invitations/")
    club.mo.read("studio/moderation/")
    club.ana.read("reports/")
    club.ben.read("accounts/me/moderation/")
    club.ana.post(f"matches/{match['id']}/chat/", text="Good luck!")


def pushes(club):
    ana, ben, phone = club.ana, club.ben, Subscription(club.receiver.origin)
    key, *_ = ben.get("push/key/").values()
    match = ben.join(ana.host("clamor", {"user": "ben"}))
    ben.do("PUT", f"matches/{match['id']}/orders/", {"preset": "none"})
    device = f"accounts/me/devices/{ben.post('accounts/me/devices/', **phone.json)['id']}/"

    def in_anas_turn(player, match):
        return player is ben and match["prompt"]["window"] and match["view"]["active"] == 0

    _play_until(club, match, in_anas_turn)
    window = club.receiver.wait_for(phone, "You may respond", key)
    ben.post("push/pass/", pass_token=window["pass_token"])
    ben.do("POST", f"{device}test/")
    ben.read("accounts/me/devices/")
    ben.do("DELETE", device)


def tournaments(club):
    ana, ben = club.ana, club.ben
    cup = ana.post("tournaments/", name="Winter Cup", game="clamor", format="swiss")
    path = f"tournaments/{cup['id']}/"
    ana.do("PATCH", path, {"description": "Friendly, and over by spring."})
    for player in (club.mo, ben, ana):
        player.post(f"{path}join/", deck=player.starter_deck("clamor"))
    club.mo.post(f"{path}withdraw/")
    ana.post(f"{path}start/")
    ana.read("tournaments/", path, f"{path}decks/", f"{path}news/", f"{path}export/")
    ana.post(f"{path}rulings/", action="cancel", reason="Put off until spring")


def studio(club):
    mo, game = club.mo, "studio/clamor/"
    printed = mo.get("cards/", game="clamor", kind="creature", limit=1)["results"][0]
    definition = printed["definition"] | {"key": "tower-warden", "name": "Tower Warden"}
    Image.new("RGB", (400, 300), "teal").save(picture := io.BytesIO(), "PNG")
    with zipfile.ZipFile(pictures := io.BytesIO(), "w") as archive:
        archive.writestr("Tower Warden.png", picture.getvalue())
    mo.do("POST", f"{game}art/", files={"file": ("warden.png", picture.getvalue())})
    mo.post(f"{game}preview/", definition=definition)
    made, card = mo.post(f"{game}cards/", definition=definition), f"{game}cards/tower-warden/"
    mo.do("PATCH", card, {"version": made["version"], "definition": definition | {"clamor": 1}})
    mo.do("POST", f"{game}import/art/", files={"file": ("art.zip", pictures.getvalue())})
    twin = mo.post(f"{card}duplicate/", name="Gate Warden")
    mo.do("POST", f"{game}cards/{twin['key']}/discard/", {"version": twin["version"]})
    sheet = {"file": ("cards.json", mo.http.get(f"{game}export/").content)}
    mo.do("POST", f"{game}import/", files=sheet)
    starter = mo.get(f"{game}starter-decks/")["results"][0]
    contents = {"cards": starter["cards"], "slots": starter["slots"]}
    made = mo.post(f"{game}starter-decks/", name="Wardens", **contents)
    deck = f"{game}starter-decks/{made['key']}/"
    made = mo.do("PATCH", deck, {"version": made["version"], "description": "Hold the tower."})
    mo.read(deck, card, f"{game}cards/?limit=1", f"{game}draft/", f"{game}history/")
    mo.do("POST", f"{deck}discard/", {"version": made["version"]})
    mo.post(f"{game}matches/", cards=["tower-warden"])
    trial = mo.post(f"{game}playtests/", cards=["tower-warden"], matches=200)
    mo.post(f"{game}trials/{trial['id']}/cancel/")
    trial = f"{game}trials/{mo.post(f'{game}publish/', note='Adds the Warden')['id']}/"
    eventually(lambda: mo.get(trial)["release"], "the release")
    latest = mo.get("cards/clamor/tower-warden/")["release_id"]
    mo.read(f"{game}trials/", f"releases/{latest}/difference/")
    mo.post(f"{game}rollback/", release=printed["release"], note="Too strong")


def a_reminder(club):
    """Last, since it lets time pass."""
    match = club.ben.join(club.ana.host("clamor", {"open": True}, clock=seconds_clock(7_200)))
    _play_until(club, match, lambda player, _: player is club.ana)
    club.shell(_AN_HOUR_AND_A_HALF_LATER)


def _play_until(club, match, is_wanted):
    random = Random(1)
    while True:
        player, match = next_to_move((club.ana, club.ben), match)
        assert match["status"] == "active"
        if is_wanted(player, match):
            return player, match
        player.send(match, any_answer(match["prompt"], random))


PARTS = (
    *(accounts, access, cards_and_decks, webhooks, finding_a_match, a_match),
    *(pushes, tournaments, studio, a_reminder),
)
