"""A match, as text."""

from datetime import datetime

from bellpost import Client
from bellpost import types as t
from bellpost.terminal.screen import heading, say

SHORT_ID = 8


def title(match: t.Match | t.MatchSummary) -> str:
    game = " ".join(filter(None, [match["game"], match["mode"]])).replace("_", " ").title()
    players = " v ".join(seat["name"] for seat in match["seats"])
    named = f' "{match["title"]}"' if match["title"] else ""
    return f"{match['id'][:SHORT_ID]}  {game}{named}: {players}"


def local_time(moment: str) -> str:
    return f"{datetime.fromisoformat(moment).astimezone():%a %d %b %H:%M}"


def standing(match: t.Match | t.MatchSummary) -> str:
    seats = match["seats"]
    if verdict := match.get("verdict"):
        return verdict["text"].removesuffix(".")
    if result := match["result"]:
        winner = result["winner"]
        if match["status"] == "finished":
            return "A draw" if winner is None else f"{seats[winner]['name']} won"
    own = None if match["seat"] is None else seats[match["seat"]]
    if match["status"] == "waiting":
        invited = own and own["status"] == "invited"
        return "You are invited" if invited else "Waiting for players"
    if own and own["deadline"] and match["my_turn"]:
        return f"Your move, by {local_time(own['deadline'])}"
    if match["status"] == "active":
        return (
            f"Waiting for {' and '.join(s['name'] for s in seats if s['deadline']) or 'the table'}"
        )
    return match["status"].capitalize()


def tell_of_offers(match: t.Match) -> None:
    for seat in match["seats"]:
        # An older server does not send it.
        if seat.get("offers_draw"):
            say(f"{seat['name']} offers a draw.")


def draw(client: Client, match: t.Match) -> None:
    heading(title(match))
    if match["view"]:
        for line in client.board_text(match).removesuffix("\n").split("\n"):
            say(line, hang=4, bold=not line.startswith(" "))
    say()
    say(f"{standing(match)}.")
    tell_of_offers(match)
    for seat in match["seats"]:
        if invitation := seat["invitation"]:
            say(f"Invitation: {invitation['url']}")
