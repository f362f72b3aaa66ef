"""A card's data as numbers, which `features` adds up over a hand or a battlefield."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeGuard

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from games.clamor.bots.valuation import (
    body_worth,
    card_worth,
    effects_worth,
    entry_lines,
    standing_worth,
)
from games.clamor.rules.cards import CompiledCard
from games.clamor.rules.stats import LARGEST_NUMBER

_REMEMBERED = 2048
_TYPICAL_TALLY = 3
_REMOVALS = ("destroy", "exile", "banish", "seize")


class InPlay(NamedTuple):
    """What a permanent has beside its stats. Each `on_` is the worth of such triggers."""

    abilities: float
    artifacts: float
    treasures: float
    treasure_worth: float
    on_casts: float
    on_turns: float
    on_deaths: float
    on_attacks: float
    on_damage: float
    on_bells: float
    on_arrivals: float
    lords: float
    hurts_boss: float
    bell_damage: float
    """What it deals to a boss as a bell rings."""
    lifelink: float
    grows: float
    """Whether it changes its own stats as the table changes."""
    cost_in_play: float
    stored_burn: float
    """The damage that its abilities can deal to a player."""
    stored_healing: float
    rally: float
    """The power that its abilities and triggers can lend to each of a team."""
    stirs: float
    """The clamor that it moves, again and again."""


class InHand(NamedTuple):
    cards: float
    bodies: float
    body_worth: float
    text_worth: float
    one_shots: float
    one_shot_worth: float
    reactions: float
    noise: float
    cost: float
    fliers: float
    charge: float
    burn: float
    counterspells: float
    boss_damage: float
    team_boosts: float
    draws: float
    recalls: float
    """Whether it brings cards back from a graveyard."""
    quiets: float
    rouses: float
    removals: float
    healing: float


def _size(step: s.Operation) -> int:
    amount = getattr(step, "amount", s.ONE)
    if not isinstance(amount, s.ScriptAmount):
        return 1
    return abs(amount.number) * (_TYPICAL_TALLY if amount.per else 1)


def _total(steps: Iterable[s.Operation], verb: str) -> int:
    return sum(_size(step) for step in steps if getattr(step, "verb", "") == verb)


def _burn(lines: Iterable[s.Line]) -> int:
    return sum(
        _size(step) if isinstance(step, s.ScriptDamage) else _total([step], "lose_life")
        for step, among in _aimed(lines)
        if among.players
    )


def _boosts_a_team(step: s.Operation) -> TypeGuard[s.ScriptChange]:
    return isinstance(step, s.ScriptChange) and isinstance(step.to, s.ScriptPick)


def _boss_damage(lines: Iterable[s.Line]) -> int:
    blows = shorthand.within(tuple(lines), s.ScriptDamage)
    return sum(_size(step) for step in blows if step.to == shorthand.BOSS)


def _aimed(lines: Iterable[s.Line]) -> Iterator[tuple[s.Operation, s.ScriptFilter]]:
    """Each step that acts on a target or a pick, with what that can be."""
    for line in lines:
        aims = {shorthand.target(n): t.among for n, t in enumerate(getattr(line, "targets", ()))}
        for step in shorthand.within(line, s.Operation):
            to = getattr(step, "against", getattr(step, "to", s.YOU))
            if among := to.among if isinstance(to, s.ScriptPick) else aims.get(to):
                yield step, among


def _when_played(printed: CompiledCard) -> list[s.Line]:
    places = entry_lines(printed) if printed.spell is None else (printed.spell,)
    return [printed.lines[at] for at in places]


@lru_cache(maxsize=_REMEMBERED)
def in_play(printed: CompiledCard) -> InPlay:
    entries = entry_lines(printed)
    triggers = [trigger for at, trigger in printed.triggers if at not in entries]

    def on(*events: str) -> float:
        return sum(effects_worth(t.steps) for t in triggers if t.when[0] in events)

    is_treasure, worth = printed.kind == "treasure", standing_worth(printed)
    lines = (*triggers, *(usable.ability for usable in printed.usables))
    lasting = list(shorthand.within(lines, s.Operation))
    reached = [each.change.to for each in printed.changes]
    return InPlay(
        abilities=worth * printed.is_creature,
        artifacts=0 if printed.is_creature or is_treasure else worth + 2 * bool(printed.attach),
        treasures=is_treasure,
        treasure_worth=is_treasure * sum(effects_worth(u.ability.steps) for u in printed.usables),
        on_casts=on("casts"),
        on_turns=on("turn_starts", "turn_ends"),
        on_deaths=on("dies"),
        on_attacks=on("attacks"),
        on_damage=on("deals_damage", "deals_combat_damage"),
        on_bells=on("rings"),
        on_arrivals=on("enters"),
        lords=sum(to not in (shorthand.SELF, shorthand.BEARER) for to in reached),
        hurts_boss=_boss_damage(t for t in triggers if "rings" not in t.when),
        bell_damage=_boss_damage(t for t in triggers if "rings" in t.when),
        lifelink=printed.stats.power * ("lifelink" in printed.stats.keywords),
        grows=shorthand.SELF in reached,
        cost_in_play=printed.price.total,
        stored_burn=_burn(usable.ability for usable in printed.usables),
        stored_healing=_total(lasting, "gain_life"),
        rally=sum(max(0, step.power.number) for step in lasting if _boosts_a_team(step)),
        stirs=_total(lasting, "gain_clamor") + _total(lasting, "lower_clamor"),
    )


@lru_cache(maxsize=_REMEMBERED)
def in_hand(printed: CompiledCard) -> InHand:
    stats, worth, one_shot = printed.stats, card_worth(printed), printed.one_shot is not None
    body = body_worth(stats.power, stats.toughness, stats.keywords) * printed.is_creature
    tokens = sum(_size(step) for step in printed.steps if isinstance(step, s.ScriptCreate))
    boosts = [step for step in printed.steps if isinstance(step, s.ScriptChange | s.ScriptCounters)]
    zones = [among.zone for among in shorthand.within(printed.lines, s.ScriptFilter)]
    played = _when_played(printed)
    blows = [_size(t) for t, among in _aimed(played) if among.boss and type(t) is s.ScriptDamage]
    return InHand(
        cards=1,
        bodies=printed.is_creature + tokens,
        body_worth=body,
        text_worth=0 if one_shot else worth - body,
        one_shots=one_shot,
        one_shot_worth=worth * one_shot,
        reactions=printed.is_fast,
        noise=printed.clamor,
        cost=printed.price.total,
        fliers=stats.power * ("flying" in stats.keywords),
        charge=stats.power * ("charge" in stats.keywords),
        burn=_burn(played),
        counterspells=_total(printed.steps, "counter"),
        boss_damage=max([_boss_damage(played), *blows]),
        team_boosts=any(isinstance(step.to, s.ScriptPick) for step in boosts),
        draws=_total(printed.steps, "draw"),
        recalls="graveyard" in zones,
        quiets=_total(printed.steps, "lower_clamor"),
        rouses=_total(printed.steps, "gain_clamor"),
        removals=kills(printed) > 0,
        healing=_total(printed.steps, "gain_life"),
    )


@lru_cache(maxsize=_REMEMBERED)
def kills(printed: CompiledCard) -> int:
    """The most health of a creature that playing the card is likely to kill."""
    harms = [
        _harm(step, among)
        for step, among in _aimed(_when_played(printed))
        if among.zone == "battlefield" and shorthand.could_be(among, "creature")
    ]
    return max(harms, default=0)


def _harm(step: s.Operation, among: s.ScriptFilter) -> int:
    match step:
        case s.ScriptDamage():
            return _size(step)
        case s.ScriptFight():
            return _TYPICAL_TALLY + 1
        case s.ScriptChange() if step.toughness.number < 0:
            return -step.toughness.number * (_TYPICAL_TALLY if step.toughness.per else 1)
        case s.ScriptAct() if step.verb in _REMOVALS:
            return _TYPICAL_TALLY if among.bounds else LARGEST_NUMBER
    return 0


@lru_cache(maxsize=_REMEMBERED)
def threats(behaviour: CompiledCard) -> tuple[bool, bool]:
    """Whether a boss's behaviour gives its strike Resound, and whether it may remove a blocker."""
    picks = shorthand.within(behaviour.lines, s.ScriptPick)
    return _total(behaviour.steps, "resound") > 0, any(pick.among.cards for pick in picks)
