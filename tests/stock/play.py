"""Plays a match on the client that openapi-python-client wrote: play.py SERVER GAME [MODE]"""

import json
import secrets
import sys
from random import Random

from stock import AuthenticatedClient, Client, models
from stock.api.access import create_token
from stock.api.accounts import sign_up
from stock.api.cards import list_cards
from stock.api.decks import list_decks
from stock.api.matches import create_match, get_match, list_events, make_move
from stock.types import UNSET

server, game, mode = [*sys.argv[1:], UNSET][:3]
login = {"username": f"stock-{secrets.token_hex(4)}", "password": secrets.token_urlsafe()}
random = Random(1)

visitor = Client(server)
sign_up.sync(client=visitor, body=models.NewAccount(email="stock@example.org", **login))
token = create_token.sync(client=visitor, body=models.Credentials(**login)).token
client = AuthenticatedClient(server, token)

decks = list_decks.sync(client=client, game=models.ListDecksGame(game), mode=mode, starter=True)
table = models.NewMatch(
    game=models.NewMatchGame(game),
    mode=mode,
    deck=decks.results[0].id,
    opponents=[models.Opponent(bot="easy")],
)
match = create_match.sync(client=client, body=table)
while match.finished_at is None:
    if prompt := match.prompt:
        is_one = prompt.min_ == prompt.max_ == 1
        picks = [random.choice(prompt.options).id] if is_one else prompt.default
        reply = make_move.sync(match.id, client=client, body=models.Answer(prompt.id, picks))
        if isinstance(reply, models.Match):
            match = reply
            continue
        assert reply.code in ("stale_prompt", "match_over"), reply
    else:
        list_events.sync(match.id, client=client, after=match.last_seq, wait=1)
    match = get_match.sync(match.id, client=client)

events = []
while len(events) < match.last_seq:
    events += list_events.sync(match.id, client=client, after=len(events)).results
cards = list_cards.sync(client=client, game=models.ListCardsGame(game), limit=500).results
saw = {
    "reason": match.result.reason,
    "events": [[event.type_, event.text] for event in events],
    "winners": [event.winner for event in events if isinstance(event, models.MatchEnded)],
    "kinds": [card.definition.kind for card in cards],
}
print(json.dumps(saw))
