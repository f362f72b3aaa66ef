"""What cards and life are worth, from a card's data alone. A point is about one stat point."""

from collections.abc import Iterable
from functools import lru_cache
from math import log

from decks.clamor.language import cards as kinds
from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from decks.clamor.language.terms import AnyKeyword
from games.clamor.rules.cards import CompiledCard, Stats
from games.clamor.rules.state import LivingBoss, Permanent, Player
from games.clamor.rules.table import Table

CARD = 2.5
"""A card in hand, whatever it is."""
TREASURE = 4.5
"""Below what a treasure does at its best, so that it is spent and not hoarded."""
DEFEAT = -200.0
NOISE = 0.3
"""The cost of a point of clamor."""
BOSS_HEALTH = 0.55
"""The gain from a point of damage to the boss."""
PATIENCE = 0.5
"""For each mana that a spell with a choice of targets costs, the gain that it is saved for."""

BY_VERB: dict[str, float] = {
    **dict.fromkeys(("destroy", "exile", "to_graveyard", "to_bottom", "shuffle_in"), 6),
    **dict.fromkeys(("to_battlefield", "to_battlefield_tapped", "to_owner"), 3.5),
    **dict.fromkeys(("sacrifice", "banish", "to_top", "copy", "copy_anew"), 4),
    **dict.fromkeys(("counter", "duplicate", "become"), 5),
    **dict.fromkeys(
        ("heal", "tap", "untap", "freeze", "hold", "attach", "resound", "fall_back"), 1
    ),
    **dict.fromkeys(("look", "look_at", "reveal", "reveal_top", "shuffle", "choose", "mill"), 0.1),
    **dict.fromkeys(("gain_clamor", "lower_clamor", "set_clamor"), 0.4),
    **dict.fromkeys(("discard", "discard_at_random", "ramp"), 2),
    **dict.fromkeys(("draw", "borrow", "search"), CARD),
    **dict.fromkeys(("seize", "seize_for_turn"), 8),
    "to_hand": 3,
    "equip": 1.5,
    "to_recovery": 2,
    "gain_scars": 0.8,
    "lose_scars": 0.8,
    "lure": 2,
    "pick_number": 0,
    "find_treasure": TREASURE,
    "plunder": 1.5,
    "gain_life": 0.5,
    "lose_life": 0.6,
}
"""For each point of the verb's amount."""
BY_STEP: dict[type[s.Step], float] = {
    s.ScriptDamage: 0.9,
    s.ScriptCreate: 2.5,
    s.ScriptFight: 4,
    s.ScriptCounters: 1.8,
    s.ScriptMana: 0.3,
    s.ScriptPay: -1,
    s.ScriptShield: 2,
    s.ScriptPricing: 1.5,
    s.ScriptBan: 1.5,
}
NESTING = (s.ScriptIf, s.ScriptMay, s.ScriptBy, s.ScriptLater, s.ScriptWatch, s.ScriptMode)
_HARMFUL = {"destroy", "exile", "sacrifice", "discard", "discard_at_random", "lose_life"}
_HARMFUL |= {"gain_clamor", "tap", "freeze", "hold", "gain_scars", "lure"}
_UNWELCOME = {*_HARMFUL, "mill", "plunder"}
_KEYWORD_POINTS: dict[str, float] = {
    **dict.fromkeys(("first_strike", "lifelink", "menace", "hexproof", "vigilance"), 1),
    **dict.fromkeys(("deathtouch", "unblockable", "double_strike", "indestructible"), 2.5),
    **dict.fromkeys(("cannot_attack", "stays_tapped"), -2.5),
    "must_attack": -0.5,
}
_TYPICAL_TALLY = 3
_REMEMBERED = 2048


@lru_cache(maxsize=_REMEMBERED)
def life_worth(life: int) -> float:
    """The last points matter most. Below zero it keeps falling, so that every block counts."""
    return 0.15 * life + 8 * log(life + 1) if life > 0 else DEFEAT + 5 * life


@lru_cache(maxsize=_REMEMBERED)
def body_worth(power: int, toughness: int, keywords: frozenset[AnyKeyword]) -> float:
    power = max(0, power)
    return (
        0.8
        + sum([_KEYWORD_POINTS.get(word, 0) for word in sorted(keywords)])
        + power * (1.1 + 0.45 * ("flying" in keywords) + 0.2 * ("resound" in keywords))
        + toughness * (0.8 + 0.1 * ("skywatch" in keywords) - 0.3 * ("cannot_block" in keywords))
    )


def effects_worth(effects: Iterable[s.Step]) -> float:
    """A guess for no table in particular. Trying a card out tells more."""
    return sum(map(_effect_worth, effects))


@lru_cache(maxsize=_REMEMBERED)
def standing_worth(printed: CompiledCard) -> float:
    """What a card's abilities have still to give once it is on the battlefield."""
    card = printed.card
    if isinstance(card, kinds.Treasure):
        return TREASURE
    return sum(map(_ability_worth, printed.lines))


@lru_cache(maxsize=_REMEMBERED)
def card_worth(printed: CompiledCard) -> float:
    """All that playing the card is likely to bring."""
    card = printed.card
    if isinstance(card, kinds.OneShot):
        return effects_worth(spell_of(printed).steps)
    return settled_worth(printed) + sum(
        effects_worth(getattr(printed.lines[at], "steps", ())) for at in entry_lines(printed)
    )


@lru_cache(maxsize=_REMEMBERED)
def entry_lines(printed: CompiledCard) -> tuple[int, ...]:
    """The places of the lines that happen as it enters."""
    return (*printed.entries, *(at for at, trigger in printed.triggers if _is_arrival(trigger)))


def _is_arrival(trigger: s.ScriptTrigger) -> bool:
    return "enters" in trigger.when and trigger.subject == shorthand.SELF


def spell_of(printed: CompiledCard) -> s.ScriptSpell:
    line = None if printed.spell is None else printed.lines[printed.spell]
    return line if isinstance(line, s.ScriptSpell) else s.ScriptSpell(steps=())


def given_up(cost: s.ScriptCost) -> float:
    """What a cost takes beside mana. A creature is taken to be a fair one."""
    worth = 0.5 * cost.life + NOISE * cost.clamor
    for step in cost.gives:
        if isinstance(step, s.ScriptAct):
            worth += TREASURE if step.to == shorthand.SELF else {"sacrifice": 5}.get(step.verb, 2)
    return worth


@lru_cache(maxsize=_REMEMBERED)
def settled_worth(printed: CompiledCard) -> float:
    """What a permanent is likely to be worth once it has entered."""
    card, worth = printed.card, standing_worth(printed)
    if isinstance(card, kinds.Creature | kinds.Token):
        worth += body_worth(card.power, card.toughness, printed.stats.keywords)
    for _, _, change, _ in printed.changes:
        if change.to != shorthand.SELF:
            worth += _points(change) * (0.4 if change.to == shorthand.BEARER else 1.5)
        elif change.sets:
            worth += 2 * _TYPICAL_TALLY
    return worth


def _points(change: s.ScriptChange) -> int:
    return abs(change.power.number + change.toughness.number) + len(change.keywords + change.loses)


@lru_cache(maxsize=_REMEMBERED)
def patience(printed: CompiledCard) -> float:
    """What a spell gains by waiting in hand for a better use."""
    aims = [target.among for target in spell_of(printed).targets]
    has_choice = any(among.cards or (among.players and among.boss) for among in aims)
    return PATIENCE * printed.price.total if has_choice else 0


def gift_worth(verb: str) -> float:
    """What a player gains from each point of a verb that acts on them."""
    return -BY_VERB[verb] if verb in _UNWELCOME else BY_VERB[verb]


def lasting_stats(table: Table, own: Stats, card: Permanent) -> Stats:
    """A creature's stats without the bonuses that wear off."""
    for bonus in card.bonuses:
        if bonus.lasts != "forever":
            words = own.keywords.difference(bonus.keywords) | table.cards[card.key].stats.keywords
            own = Stats(own.power - bonus.power, own.toughness - bonus.toughness, words)
    return own


def permanent_worth(table: Table, stats: dict[int, Stats], card: Permanent) -> float:
    """Bonuses that wear off are left out: they count only for what they do in combat."""
    worth = standing_worth(table.cards[card.key])
    if (own := stats.get(card.id)) is None:
        return worth
    if card.bonuses:
        own = lasting_stats(table, own, card)
    return worth + body_worth(own.power, own.toughness, own.keywords) * (0.75 if card.frozen else 1)


def boss_burden(boss: LivingBoss, player: Player) -> float:
    """What the player would gain from the boss's going, its treasure aside."""
    blow = life_worth(player.life) - life_worth(max(1, player.life - boss.attack))
    # A blocker can usually take the blow instead, which caps its cost.
    dread = min(blow, 8) * (1 if boss.prey == player.seat else 0.6)
    return BOSS_HEALTH * boss.health + 0.15 * boss.attack + dread


def _effect_worth(step: s.Step) -> float:
    match step:
        case s.ScriptIf():
            return (effects_worth(step.then) + effects_worth(step.otherwise)) / 2
        case s.ScriptMay():
            return max(effects_worth(step.steps + step.then), effects_worth(step.otherwise))
        case s.ScriptBy() | s.ScriptLater() | s.ScriptMode():
            return effects_worth(step.steps) * (0.6 if isinstance(step, s.ScriptMode) else 1)
        case s.ScriptWatch():
            return 0.6 * effects_worth(step.steps)
        case s.ScriptChange():
            worth = _points(step) * (1 if step.lasts == "forever" else 0.5)
            worth = 1 if step.to == shorthand.BOSS else worth
            amount = s.ScriptAmount(per=step.power.per or step.toughness.per)
        case _:
            worth = BY_VERB[step.verb] if isinstance(step, s.ScriptAct) else BY_STEP[type(step)]
            amount = getattr(step, "amount", s.ONE)
            amount = amount if isinstance(amount, s.ScriptAmount) else s.ONE
    worth *= abs(amount.number) * (_TYPICAL_TALLY if amount.per else 1)
    to = getattr(step, "to", None)
    if (
        isinstance(to, s.ScriptPick)
        and to.how == "each"
        and shorthand.kinds_named(to.among) == ("creature",)
    ):
        worth *= 2
    harms = isinstance(step, s.ScriptDamage) or getattr(step, "verb", "") in _HARMFUL
    own = (
        to.among.whose == s.YOU
        if isinstance(to, s.ScriptPick)
        else to in (s.YOU, shorthand.SELF, shorthand.BEARER)
    )
    return (-worth if harms and own else worth) / (4 if to == shorthand.BOSS else 1)


def _ability_worth(line: s.Line) -> float:
    match line:
        case s.ScriptTrigger():
            own = line.subject in (shorthand.SELF, shorthand.BEARER)
            times = {"dies": 0.3 if own else 1, "turn_starts": 2, "turn_ends": 2}.get(
                line.when[0], 1
            )
            return (
                0 if _is_arrival(line) and not line.when[1:] else effects_worth(line.steps) * times
            )
        case s.ScriptAbility():
            spends = any(getattr(step, "verb", "") == "sacrifice" for step in line.cost.gives)
            mana = 2 * isinstance(line.steps[0], s.ScriptMana)
            return max(0, effects_worth(line.steps)) * (0.5 if spends else 2) + mana
        case s.ScriptStatic():
            # What a change gives today already shows in the creatures' stats.
            changes = [step for step in line.steps if isinstance(step, s.ScriptChange)]
            rules = effects_worth(step for step in line.steps if step not in changes)
            return rules + 1.5 * any(step.to != shorthand.SELF for step in changes)
    return 0
