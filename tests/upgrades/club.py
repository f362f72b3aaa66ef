"""A small club's database, made through the services, and a way to play its matches on."""

import io
from contextlib import suppress
from random import Random

import msgspec
from PIL import Image

from accounts.delivery.webhooks import create_webhook
from accounts.models import User
from accounts.oauth.services import register_app
from accounts.tokens.services import issue_token
from accounts.users.services import new_user, register
from core.api.errors import Refusal
from decks.building.decks import copy_deck
from decks.building.treasures import award_treasure
from decks.cards.catalogue import current_catalogue
from decks.selectors import starter_decks
from decks.studio.art import add_art
from decks.studio.editing import change_card
from decks.studio.publishing import release_cards
from games.engine.sight import Sight
from games.matches import chat, moves, orders
from games.matches.loaded import LoadedMatch
from games.matches.seating import Opponent, create_match, join_match
from games.registry import GAMES
from tests.harness.player import PASSWORD
from tests.support.staging import work

MOVES_BEFORE_FREEZING = 24


def play(match_id, most=10_000):
    """The easy bot chooses for the people, and this process stands in for the workers."""
    random = Random(0)
    for _ in range(most):
        loaded = LoadedMatch.read(match_id)
        if not any(seat.awaits_person for seat in loaded.seats):
            work({"id": str(match_id)})
            loaded = LoadedMatch.read(match_id)
        if loaded.match.is_over:
            break
        seat = next(seat for seat in loaded.seats if seat.awaits_person)
        sight = Sight(loaded.rules, loaded.state, loaded.prompts[seat.number], random)
        picks = GAMES[loaded.match.game].bots["easy"](sight)
        moves.make_move(seat.user, match_id, seat.prompt_id, picks)
    return LoadedMatch.read(match_id)


def found_club():
    """Gives what a test must know, and cannot read from the database."""
    ana, ben = (
        register(new_user(name, f"{name}@example.org", PASSWORD)) for name in ("Ana", "Ben")
    )
    create_webhook(ana, "https://hooks.example.invalid/bellpost", "json", ["match.ended"])
    register_app(ben, "Ben's client", ["https://client.example.invalid/back"], confidential=True)
    known = {"tokens": {user.username: issue_token(user)[1] for user in (ana, ben)}, "matches": []}
    for game in GAMES:
        orders.set_account_orders(ben, game, "fast")
        known["matches"] += _matches(game, ana, ben)
        known["art"] = _change_cards(game)
    return known


def _matches(game, ana, ben):
    modes = GAMES[game].language.modes or (None,)

    def table(mode, opponent, **more):
        first, *_, last = starter_decks(game, mode)
        own = copy_deck(ana, first).id
        made = create_match(ana, game=game, mode=mode, deck=own, opponents=[opponent], **more)
        if opponent.user:
            join_match(ben, made.match.id, last.id, entropy="A bell far off")
        return made.match.id

    over, running = (table(modes[0], Opponent(user="Ben"), rated=True) for _ in range(2))
    with_a_bot, waiting = table(modes[-1], Opponent(bot="easy")), table(modes[0], Opponent())
    play(over, MOVES_BEFORE_FREEZING // 2)
    catalogue = current_catalogue(game)
    for key in [key for key, card in catalogue.listings.items() if card.facets.collectible][:1]:
        award_treasure(ana.id, game, key, over)
    moves.concede(ben, over)
    orders.set_match_orders(ana, running, "fast")
    chat.say(ana, running, "Good luck! 鐘")
    chat.write_note(ben, running, "Mind the bell.")
    play(with_a_bot, MOVES_BEFORE_FREEZING // 2)
    _give_a_one_off(play(running, MOVES_BEFORE_FREEZING))
    rows = (LoadedMatch.read(each).match for each in (over, running, with_a_bot, waiting))
    return [{"id": row.id, "status": row.status, "events": row.event_count} for row in rows]


def _give_a_one_off(loaded):
    """The first that needs no details and applies to anyone."""
    for kind in GAMES[loaded.match.game].orders.one_off_types:
        for seat in loaded.seats:
            with suppress(Refusal):
                orders.give_one_off(seat.user, loaded.match.id, {"type": kind.tag()}, 0)
                return


def _change_cards(game):
    """A second release, which leaves the matches on the first, and a picture in the draft."""
    admin = User.objects.get(is_superuser=True)
    first, second, *_ = current_catalogue(game).printings.values()
    reworded = msgspec.structs.replace(first.card, flavor="Frozen in time.")
    release_cards(game, [reworded], note="New flavor", author=admin)
    Image.new("RGB", (16, 16), "gold").save(picture := io.BytesIO(), "PNG")
    art = add_art(admin, picture.getvalue())
    change_card(admin, game, second.card.key, second.version, art=art)
    return art
