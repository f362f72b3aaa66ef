"""Naming things in prompts, so that those that really differ read differently."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from decks.clamor.language.phrases import keyword_text
from games.clamor.rules.cards import Stats
from games.clamor.rules.state import (
    ClamorState,
    LivingBoss,
    Permanent,
    Player,
    Thing,
    controller_of,
)
from games.clamor.rules.stats import measure
from games.clamor.rules.table import Table
from games.engine.events import counted
from games.engine.prompts import Option


def name_all(table: Table, things: Sequence[Thing], *, owned: bool = False) -> list[str]:
    """A name for each: `Levy`, or if `owned`, `Ben's Levy`, or if need be, `Levy (tapped)`."""
    names = [_name(table, thing, owned) for thing in things]
    if len(set(names)) == len(names):
        return names
    stats = measure(table)
    namesakes: dict[str, list[int]] = {}
    for place, name in enumerate(names):
        namesakes.setdefault(name, []).append(place)
    for places in [places for places in namesakes.values() if places[1:]]:
        traits = [_traits(table, stats, things[place]) for place in places]
        shared = set(traits[0]).intersection(*traits)
        for place, own in zip(places, traits, strict=True):
            if telling := [trait for trait in own if trait not in shared]:
                names[place] += f" ({', '.join(telling)})"
    return names


def numbered(names: list[str]) -> list[str]:
    """`Levy #1` and `Levy #2`, for where it matters which of two alike is meant."""
    return [
        f"{name} #{names[: place + 1].count(name)}" if names.count(name) > 1 else name
        for place, name in enumerate(names)
    ]


def hand_options(table: Table, player: Player, verb: str, label: str) -> list[Option]:
    """One option for each different card in hand."""
    return [
        Option(f"{verb}:{key}", label.format(table.cards[key].name), verb, key=key, max_times=n)
        for key, n in Counter(player.hand).items()
    ]


def _name(table: Table, thing: Thing, owned: bool) -> str:
    names = table.state.names
    if isinstance(thing, Player):
        return names[thing.seat]
    if isinstance(thing, LivingBoss):
        return "the boss"
    name = table.cards[thing.key].name
    return f"{names[controller_of(thing) or 0]}'s {name}" if owned else name


def _traits(table: Table, stats: dict[int, Stats], card: Thing) -> list[str]:
    if not isinstance(card, Permanent):
        return []
    state = table.state
    traits: list[str] = []
    if own := stats.get(card.id):
        traits += _stats_text(own)
    for name, count in card.counters:
        traits.append(counted(count, f"{name} counter"))
    for other in state.permanents:
        if other.bearer == card.id or card.bearer == other.id:
            traits.append(f"{'on' if card.bearer else 'with'} {table.cards[other.key].name}")
    for attack in state.attacks:
        if attack.attacker == card.id:
            traits += ["attacking", "blocked"] if attack.blocked else ["attacking"]
        elif card.id in attack.blockers:
            traits.append("blocking")
    return traits + _marks(state, card, bool(own))


def _marks(state: ClamorState, card: Permanent, is_creature: bool) -> list[str]:
    traits = []
    if card.damage:
        traits.append(f"{card.damage} damage")
    if card.tapped:
        traits.append("tapped")
    if card.frozen:
        traits.append("frozen")
    if is_creature and card.arrived == state.turn:
        traits.append("new")
    if card.owner != card.controller:
        traits.append(f"owned by {state.names[card.owner]}")
    return traits


@lru_cache(maxsize=512)
def _stats_text(own: Stats) -> tuple[str, ...]:
    return f"{own.power}/{own.toughness}", *map(keyword_text, sorted(own.keywords))
