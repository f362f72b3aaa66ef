"""Loading the frozen snapshots, each with the rules that it was played by."""

from functools import cache

import msgspec

from decks.cards.catalogue import stored_card
from games.registry import GAMES
from tests.upgrades.generations import SNAPSHOTS, Positions, read


@cache
def frozen(folder):
    return read(folder / SNAPSHOTS, dict[str, Positions])


def thawed(folder, game):
    if (held := frozen(folder).get(game)) is None:
        return
    for position in held.positions:
        written = (*held.cards, *position.own_cards)
        cards = {data["key"]: stored_card(GAMES[game].language, data) for data in written}
        options = msgspec.convert(position.options, GAMES[game].rules.options_type)
        rules = GAMES[game].rules(cards, position.mode, options)
        yield position, rules, rules.load(position.snapshot, position.names)
