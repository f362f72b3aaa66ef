"""Imagined matches in which each opponent's hidden cards are likely ones, given how they played.

`Sight.imagine` deals any legal cards. But decks are mostly creatures, and a player who had a Source
to play, or a creature and the mana for it, would seldom have kept it.
"""

from collections.abc import Callable
from random import Random

from games.clamor.bots.moves import ClamorSight, rules_of
from games.clamor.rules import mana
from games.clamor.rules.state import ClamorState, Player
from games.clamor.rules.table import Table

ODDS_BY_KIND = {"creature": 1.5, "source": 1.0}
OTHER_ODDS = 0.5
"""How much likelier a card is to be in a deck than if all legal cards were alike."""
KEPT_BACK = 0.1
"""How much likelier a card is to be in a hand, if its player passed up a chance to play it."""


def likely_world(sight: ClamorSight) -> ClamorState:
    table = rules_of(sight).table(sight.imagine())
    # A seat that is asked by an effect may be looking at a hand.
    if table.state.asked is None:
        for player in table.living(sight.seat)[1:]:
            _deal_again(table, player, sight.random)
    return table.state


def _deal_again(table: Table, player: Player, random: Random) -> None:
    known, was_playable = len(player.shown), _passed_up(table, player)
    unseen = [*player.hand[known:], *player.deck]
    in_deck = {key: ODDS_BY_KIND.get(table.cards[key].kind, OTHER_ODDS) for key in set(unseen)}
    in_hand = {key: odds * (KEPT_BACK if was_playable(key) else 1) for key, odds in in_deck.items()}
    for place in range(known, len(player.hand)):
        [at] = random.choices(range(len(unseen)), [in_hand[key] for key in unseen])
        player.hand[place] = unseen.pop(at)
    player.deck = sorted(unseen, key=lambda key: random.random() ** (1 / in_deck[key]))


def _passed_up(table: Table, player: Player) -> Callable[[str], bool]:
    """Whether the player could have played a card on their last turn."""
    state, order = table.state, table.state.living(player.seat)
    last_turn = state.turn - (order.index(state.active) if state.active in order else len(order))
    if last_turn < 1 or (state.active == player.seat and state.in_a_turn):
        return lambda _: False
    played_source = any(source.arrived >= last_turn for source in player.sources)
    unspent = mana.untapped(table, player)

    def was_playable(key: str) -> bool:
        card = table.cards[key]
        if card.kind == "source":
            return not played_source
        return card.is_creature and mana.can_pay(card.price, unspent)

    return was_playable
