"""A card's data as numbers, which `features` adds up over a hand or a battlefield."""

from functools import lru_cache
from typing import NamedTuple

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from games.clamor.bots.valuation import (
    body_worth,
    burn_of,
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
    lifelink: float
    grows: float
    """Whether it changes its own stats as the table changes."""
    cost_in_play: float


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
    removals: float
    healing: float


def _size(step: s.Step) -> int:
    amount = getattr(step, "amount", s.ONE)
    if not isinstance(amount, s.ScriptAmount):
        return 1
    return abs(amount.number) * (_TYPICAL_TALLY if amount.per else 1)


def _total(printed: CompiledCard, verb: str) -> int:
    return sum(_size(step) for step in printed.steps if getattr(step, "verb", "") == verb)


def _boss_damage(printed: CompiledCard) -> int:
    blows = [step for step in printed.steps if isinstance(step, s.ScriptDamage)]
    return sum(_size(step) for step in blows if step.to == shorthand.BOSS)


@lru_cache(maxsize=_REMEMBERED)
def in_play(printed: CompiledCard) -> InPlay:
    entries = entry_lines(printed)
    triggers = [trigger for at, trigger in printed.triggers if at not in entries]

    def on(*events: str) -> float:
        return sum(effects_worth(t.steps) for t in triggers if t.when[0] in events)

    is_treasure, worth = printed.kind == "treasure", standing_worth(printed)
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
        hurts_boss=_boss_damage(printed) if triggers else 0,
        lifelink=printed.stats.power * ("lifelink" in printed.stats.keywords),
        grows=shorthand.SELF in reached,
        cost_in_play=printed.price.total,
    )


@lru_cache(maxsize=_REMEMBERED)
def in_hand(printed: CompiledCard) -> InHand:
    stats, worth, one_shot = printed.stats, card_worth(printed), printed.one_shot is not None
    body = body_worth(stats.power, stats.toughness, stats.keywords) * printed.is_creature
    tokens = sum(_size(step) for step in printed.steps if isinstance(step, s.ScriptCreate))
    boosts = [step for step in printed.steps if isinstance(step, s.ScriptChange | s.ScriptCounters)]
    zones = [among.zone for among in shorthand.within(printed.lines, s.ScriptFilter)]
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
        burn=burn_of(printed),
        counterspells=_total(printed, "counter"),
        boss_damage=_boss_damage(printed),
        team_boosts=any(isinstance(step.to, s.ScriptPick) for step in boosts),
        draws=_total(printed, "draw"),
        recalls="graveyard" in zones,
        quiets=_total(printed, "lower_clamor"),
        removals=kills(printed) > 0,
        healing=_total(printed, "gain_life"),
    )


@lru_cache(maxsize=_REMEMBERED)
def kills(printed: CompiledCard) -> int:
    """The most health of a creature that playing the card is likely to kill."""
    most = 0
    for at in entry_lines(printed) if printed.spell is None else (printed.spell,):
        line = printed.lines[at]
        aims = {shorthand.target(n): t.among for n, t in enumerate(getattr(line, "targets", ()))}
        for step in shorthand.within(line, s.Operation):
            to = getattr(step, "against", getattr(step, "to", s.YOU))
            among = to.among if isinstance(to, s.ScriptPick) else aims.get(to)
            if among and among.zone == "battlefield" and shorthand.could_be(among, "creature"):
                most = max(most, _harm(step, among))
    return most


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
    return _total(behaviour, "resound") > 0, any(pick.among.cards for pick in picks)
