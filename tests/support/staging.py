"""Putting a stored match into a given position, and standing in for its workers."""

import json
import sys
from uuid import UUID

from decks.cards.catalogue import Printing, current_catalogue, current_release
from decks.language.reading import read_cards
from decks.models import Release
from decks.models.cards import UNNUMBERED
from decks.studio import publishing
from games.engine.log import Log
from games.matches import bot_turns, due_work
from games.matches.locked import lock_match
from games.models import Match, Move, Seat
from games.models.moves import Actor
from games.registry import GAMES
from games.simulation.scenarios.scene import Scene


def arrange(match, position):
    """Replace the match's state with a scenario position, which may bring its own `cards`."""
    position = dict(position)
    cards = position.pop("cards", ())
    if cards:
        _pin_draft(match, cards)
    with lock_match(UUID(match["id"])) as table:
        game, mode = match["game"], match["mode"]
        scene = Scene(game, position, players=table.names, cards=cards, mode=mode)
        table.state = scene.state
        for seat in table.seats:
            seat.prompt_digest, seat.timer, seat.deadline = "", None, None
        table._record(Log(), Actor.GAME)
        table.run_clocks()


def _pin_draft(match, written):
    """The cards go into an unnumbered release, which no other match sees."""
    game = match["game"]
    cards = read_cards(GAMES[game].language, written, current_catalogue(game).cards)
    added = publishing._add_revisions(game, [Printing(card) for card in cards], None, "Staged")
    entries = publishing._entries(current_release(game)) | {new.card_id: new.id for new in added}
    release = Release.with_drafts.create(game=game, number=UNNUMBERED)
    publishing._fill(release, entries)
    Match.objects.filter(id=match["id"]).update(release=release)


def work(match):
    """Do what the workers would, until the match waits for a person or is over."""
    match_id, moves = UUID(match["id"]), None
    while moves != (moves := Match.objects.get(id=match_id).move_count):
        due_work.advance(match_id)
        bot_turns.play_bots(match_id)


def stored(match):
    """All that the database holds about the match, to compare before and after."""
    return (
        list(Match.objects.filter(id=match["id"]).values()),
        list(Seat.objects.filter(match_id=match["id"]).values()),
        list(Move.objects.filter(match_id=match["id"]).values()),
    )


def arrange_on_request():
    """For `tests.harness.arranger`: arranges each line of input, and says when it has."""
    for line in sys.stdin:
        arrange(**json.loads(line))
        print("arranged", flush=True)
