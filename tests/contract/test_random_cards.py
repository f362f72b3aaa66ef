"""Whatever the studio accepts, the engine runs. `RANDOM_CARD_MATCHES` sets how many to try."""

import os
from random import Random
from xml.etree import ElementTree

import msgspec
import pytest
from hypothesis import HealthCheck, given, note, settings
from hypothesis import strategies as st

from decks.building.lists.reading import read_list
from decks.building.lists.writing import write_list
from decks.cards.faces import draw_face
from decks.cards.starter_sets import starter_set
from games.engine.rules import Entrant
from games.registry import GAMES
from tests.contract.playing import play
from tests.contract.random_cards import keys_in_play, rewritten
from tests.contract.tables import NAMES

MATCHES = int(os.environ.get("RANDOM_CARD_MATCHES", 12))
SEEDS = st.integers(0, 2**32)


def try_release(game, starter, seeds, seats, seed, show=note):
    language, random = GAMES[game].language, Random(seed)
    cards, shipped = rewritten(language, starter, seeds), starter_set(language).cards
    new = [card for key, card in cards.items() if card != shipped[key]]
    for card in new:
        show(msgspec.json.encode(card).decode())
        assert ElementTree.fromstring(draw_face(card, cards, language))[0].text == card.name
    listed = write_list(starter.deck, language.slots(starter.mode), lambda key: cards[key].name)
    assert read_list(listed, language, cards).deck == starter.deck
    treasures = tuple(card.key for card in new if language.facets(card).collectible)
    entrants = [Entrant(name, starter.deck, treasures[:10]) for name in NAMES[:seats]]
    kind = GAMES[game].rules.options_type
    options = kind.read({offer.name: random.choice([*offer.choices]) for offer in kind.offers()})
    return new, play(
        GAMES[game].rules(cards, starter.mode, options), entrants, GAMES[game].bots, random
    )


@pytest.mark.parametrize("game", GAMES)
def test_random_cards_are_worded_drawn_and_played_to_an_end(game):
    language, played = GAMES[game].language, set()

    @settings(
        max_examples=MATCHES,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.data(), st.sampled_from(starter_set(language).decks), st.integers(2, 4), SEEDS)
    def check(data, starter, seats, seed):
        # A seed of 0 keeps the starter card, so a failure shrinks to the cards that cause it.
        keys = keys_in_play(language, starter)
        seeds = data.draw(st.fixed_dictionaries(dict.fromkeys(keys, SEEDS)))
        new, events = try_release(game, starter, seeds, seats, seed)
        story = " ".join(event.sentence(NAMES) for event in events)
        played.update(card.kind for card in new if card.name in story)

    check()
    kinds = {card.kind for card in starter_set(language).cards.values()}
    assert len(played) > len(kinds) / 2, "The random cards were hardly played."
