"""Scripts that try to game Clamor's bots. Beside its one idea, each follows `rollout_policy`."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from decks.clamor.language.deck_rules import MOST_COPIES
from decks.language.base import DeckList
from games.clamor.bots import hands, rollout_policy
from games.clamor.bots.moves import ClamorSight, Picks, rules_of
from games.clamor.rules.state import reference
from games.clamor.rules.table import Table
from games.engine.bots.scripts import Script
from games.engine.prompts import Option, Prompt

Idea = Callable[[Table, Prompt], Picks]


def _stay_home(table: Table, prompt: Prompt) -> Picks:
    """Attacks nobody, and leaves the fighting to spells and bosses."""
    return prompt.default if prompt.kind == "attack" else rollout_policy.answer(table, prompt)


def _rush(table: Table, prompt: Prompt) -> Picks:
    """Sends every creature and every spell that it can at the opponent."""
    foe = reference(table.living(prompt.seat)[1])
    at_foe = [option for option in prompt.options if option.target == foe]
    if at_foe and prompt.kind in ("attack", "target", "divide"):
        return [option.id for option in at_foe for _ in range(option.max_times)][: prompt.max]
    return rollout_policy.answer(table, prompt)


def _never_ring(table: Table, prompt: Prompt) -> Picks:
    """Plays no card and attacks no player if that could ring a bell."""
    player = table.state.players[prompt.seat]

    def is_quiet(option: Option) -> bool:
        if option.verb not in ("cast", "play"):
            return True
        first_entry = player.recovery and option.card == player.recovery.id and not player.ascended
        return first_entry or not hands.would_ring(player, table.cards[option.key or ""].clamor)

    if prompt.kind == "attack" and hands.would_ring(player, 1):
        return prompt.default
    quiet = list(filter(is_quiet, prompt.options))
    return rollout_policy.answer(table, replace(prompt, options=quiet))


def _play(idea: Idea, sight: ClamorSight) -> Picks:
    return idea(rules_of(sight).table(sight.imagine()), sight.prompt)


def _deck(ascendant: str, sources: dict[str, int], *spells: str) -> dict[str | None, DeckList]:
    cards = sources | dict.fromkeys(" ".join(spells).split(), MOST_COPIES)
    return {None: DeckList(cards, {"ascendant": ascendant})}


_FLIERS = _deck(
    "kestrel-vane-firebrand",
    {"ember-vent": 7, "high-pass": 9, "beacon-ridge": 4},
    "steeple-swift ash-moth kite-skirmisher rumour-finch chimney-rook skyrocket-lancer",
    "soot-rook loose-the-wisps flarewing-drake crack-of-noon",
)
_BURN = _deck(
    "sabine-steam-savant",
    {"ember-vent": 13, "millrace": 7, "hissing-springs": 4},
    "kettle-imp powder-clerk bellows-witch spit-of-embers crack-of-noon geyser-burst",
    "wildfire-rite shout-down runaway-blaze",
)
_GOSSIP = _deck(
    "ilse-the-whispering-rain",
    {"millrace": 11, "high-pass": 13},
    "weir-sentry drizzle-sprite rumour-finch scapegoat carry-the-tale shift-the-blame",
    "tattling-chimes echos-reckoning dragged-under",
)

BENCH = {
    "stay_home": Script(partial(_play, _stay_home)),
    "rush": Script(partial(_play, _rush)),
    "never_ring": Script(partial(_play, _never_ring)),
    "flying_rush": Script(partial(_play, _rush), _FLIERS),
    "burn": Script(partial(_play, _rush), _BURN),
    # It makes the opponent ring every bell, and waits for the bosses to win.
    "gossip": Script(partial(_play, _stay_home), _GOSSIP),
}
