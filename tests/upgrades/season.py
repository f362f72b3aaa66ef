"""What a club stores that release 1.0.0 did not: archives, a tournament, typed cards and the like.

Each part stores something and gives a few facts, which its check must find again in later releases.
"""

import json
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from accounts.tokens.services import issue_token
from games.matches import match_requests, packing
from games.models import MatchRequest, Move
from games.registry import GAMES
from games.tournaments import due_work
from tests.harness.push import Subscription
from tests.support import studio
from tests.support.api_client import Client, signed_in
from tests.support.cups import Cup, names
from tests.upgrades.club import play

SHEET = """Name,Type,Cost,P/T,Text,Reminder
Hushed,Keyword,,,"When this enters, lose 1 clamor.",Lose 1 clamor.
Frost Verger,Creature,1W,1/2,"Hushed
When this dies, target creature gets -1/-1 until end of turn.",
"""
CARD = "frost-verger"


def hold_season(tokens):
    cy = signed_in("Cy")
    admin = User.objects.get(is_superuser=True)
    tokens = tokens | {"Cy": issue_token(cy.user)[1], "admin": issue_token(admin)[1]}
    people = _clients(tokens)
    return {
        "tokens": tokens,
        "parts": {name: store(**people) for name, (store, _) in PARTS.items()},
    }


def check_season(known):
    people = _clients(known["tokens"])
    for name, facts in known["parts"].items():
        PARTS[name][1](facts, **people)


def _clients(tokens):
    return {
        name.lower(): Client(User.objects.get(username=name), token)
        for name, token in tokens.items()
    }


def _outline(client, match):
    """A history without its wording, which a later release may change."""
    path = f"matches/{match}/"
    decisions = client.call("get", f"{path}export/decisions/").content.splitlines()
    return {
        "events": [event["type"] for event in client.get(f"{path}export/")["events"]],
        "decisions": [
            [line["picks"], len(line["view"]["players"][line["seat"]]["hand"])]
            for line in map(json.loads, decisions)
        ],
    }


def store_archives(cy, **_):
    outlines = {}
    for game in GAMES:
        match = cy.host({"bot": "easy"}, game=game)["id"]
        play(UUID(match))
        outlines[match] = _outline(cy, match)
        assert packing.pack(UUID(match))
    return outlines


def check_archives(outlines, cy, **_):
    assert not Move.objects.filter(match__in=outlines).exists()
    assert {match: _outline(cy, match) for match in outlines} == outlines


def _standings(tournament):
    return [[row["name"], row["points"]] for row in tournament["standings"]]


def store_tournament(ana, ben, cy, **_):
    cup = Cup(ana, "round_robin", ana, ben, cy)
    cup.start()
    first = cup.running()[0]
    cup.concede(first, names(first)[0])
    return {"id": cup.made["id"], "standings": _standings(cup.look())}


def check_tournament(facts, ana, **people):
    path = f"tournaments/{facts['id']}/"
    tournament = ana.get(path)
    assert _standings(tournament) == facts["standings"]
    for pairing in (each for each in tournament["pairings"] if not each["outcome"]):
        loser = people.get(names(pairing)[0].lower(), ana)
        loser.post(f"matches/{pairing['matches'][-1]}/concede/")
    due_work.advance(facts["id"])
    assert ana.get(path)["status"] == "finished"


def store_draw_offer(ben, cy, **_):
    match = cy.host({"user": "Ben"})
    ben.join(match)
    cy.post(f"matches/{match['id']}/draw/")
    return match["id"]


def check_draw_offer(match, ben, **_):
    assert ben.post(f"matches/{match}/draw/")["result"]["reason"] == "agreed"


def _ask_for_a_match(client):
    return client.post("match-requests/", game="clamor", deck=client.starter_deck()["id"])["id"]


def store_match_request(cy, **_):
    return _ask_for_a_match(cy)


def check_match_request(request, ben, cy, **_):
    _ask_for_a_match(ben)
    MatchRequest.objects.filter(id=request).update(due_at=timezone.now())
    match_requests.pair_due()
    assert cy.get(f"match-requests/{request}/")["match"]


def store_moderation(ana, admin, **_):
    report = ana.post("reports/", user="Cy", reason="Rude")
    admin.post("studio/moderation/", action="mute", user="Cy", reason="Be kind.", days=7)
    return report["id"]


def check_moderation(report, cy, admin, **_):
    assert report in [each["id"] for each in admin.everything("studio/reports/")]
    assert "Be kind." in json.dumps(cy.get("accounts/me/moderation/"))


def store_device(cy, **_):
    device = cy.post("accounts/me/devices/", **Subscription("https://push.example.invalid").json)
    return {"id": device["id"], "key": cy.get("push/key/")["public_key"]}


def check_device(facts, cy, **_):
    assert [device["id"] for device in cy.everything("accounts/me/devices/")] == [facts["id"]]
    assert cy.get("push/key/")["public_key"] == facts["key"]


def _holds(now, then):
    """The same, but for added fields."""
    if isinstance(then, dict):
        return all(key in now and _holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(_holds, now, then))
    return now == then


def store_typed_cards(admin, **_):
    studio.imported(admin, SHEET)
    files = {form: studio.exported(admin, form).decode() for form in ("json", "csv")}
    return {"files": files, "card": studio.card(admin, CARD)["definition"]}


def check_typed_cards(facts, admin, **_):
    assert _holds(studio.card(admin, CARD)["definition"], facts["card"])
    for file in facts["files"].values():
        form = {"text": file, "dry_run": True}
        admin.ok("post", f"{studio.CLAMOR}/import/", form, format="multipart")


PARTS = {
    "archives": (store_archives, check_archives),
    "tournament": (store_tournament, check_tournament),
    "draw offer": (store_draw_offer, check_draw_offer),
    "match request": (store_match_request, check_match_request),
    "moderation": (store_moderation, check_moderation),
    "device": (store_device, check_device),
    "typed cards": (store_typed_cards, check_typed_cards),
}
