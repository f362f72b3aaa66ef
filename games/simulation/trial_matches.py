"""Playing the card studio's smoke matches and playtests. No Django."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from decks.cards.mentions import with_named
from decks.registry import LANGUAGES
from decks.studio.matches import Interrupted, TrialMatch, TrialResult
from games.engine.bots.random_bot import random_answer
from games.engine.bots.selfplay import play_match
from games.engine.bots.time_limit import answer_in_time
from games.engine.rules import Entrant
from games.engine.sight import Bot, Sight
from games.registry import GAMES

EAGERNESS = 0.9


def play_trial_match(match: TrialMatch, must_stop: Callable[[], bool]) -> TrialResult:
    def watch(*_: object) -> None:
        if must_stop():
            raise Interrupted

    game = GAMES[match.game]
    if match.eager_for is None:
        bot: Bot = game.bots.get("normal", game.bots["easy"])
    else:
        # A smoke match looks for crashes, so many quick moves are worth more than good ones.
        bot = partial(_eager_bot, match.eager_for, game.bots["easy"])
    entrants = [Entrant(f"Seat {seat + 1}", deck) for seat, deck in enumerate(match.decks)]
    rules = game.rules(match.cards, match.mode, game.rules.options_type.for_new_match())
    bots = [partial(answer_in_time, bot)] * len(entrants)
    played = play_match(rules, entrants, bots, match.seed, watch=watch)
    language = LANGUAGES[match.game]
    keys = {
        seat: with_named(language, match.cards, own, [language.keyword_kind])
        for seat, own in game.cards_played(played.events).items()
    }
    return TrialResult(played.outcome.winner, played.rounds, played.outcome.reason == "loop", keys)


def _eager_bot(keys: Collection[str], sensible: Bot, sight: Sight[Any, Any, Any]) -> Sequence[str]:
    """Does whatever can be done with these cards, wise or not, and otherwise plays sensibly."""
    prompt, random = sight.prompt, sight.random
    if prompt.min == prompt.max == 1 and random.random() < EAGERNESS:
        uses = [o for o in prompt.options if o.key in keys and o.id not in prompt.default]
        if uses:
            return [random.choice(uses).id]
    return sensible(sight) if random.random() < EAGERNESS else random_answer(prompt, random)
