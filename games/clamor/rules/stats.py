"""What is worked out and never stored: standing effects, and creatures' current stats."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from decks.clamor.language import script as s
from decks.clamor.language.terms import AnyKeyword
from games.clamor.rules import selecting
from games.clamor.rules.cards import Stats, counter_stats
from games.clamor.rules.state import (
    Bonus,
    Frame,
    Held,
    LivingBoss,
    Permanent,
    Placed,
    Spell,
    Thing,
    ref_to,
)
from games.clamor.rules.table import Table

LARGEST_NUMBER = 999
"""No stat, life total or amount passes it, however cards multiply each other."""

Rule = TypeVar("Rule", s.ScriptShield, s.ScriptPricing, s.ScriptBan)


def bounded(number: int) -> int:
    if -LARGEST_NUMBER <= number <= LARGEST_NUMBER:
        return number
    return LARGEST_NUMBER if number > 0 else -LARGEST_NUMBER


def frame_of(card: Permanent | LivingBoss, line: int = 0) -> Frame:
    """What the words of a card in play refer to."""
    if isinstance(card, LivingBoss):
        return Frame(card.key, card.id, card.prey, line, ref_to(card), by_boss=True)
    return Frame(card.key, card.id, card.controller, line, ref_to(card), x=card.x)


def in_play(table: Table) -> Sequence[Permanent | LivingBoss]:
    boss = table.state.boss
    cards = table.with_abilities() if table.compiled.scripted_sources else table.state.permanents
    return [*cards, boss] if boss else cards


def is_silenced(card: Permanent | LivingBoss) -> bool:
    return any("silenced" in bonus.keywords for bonus in card.bonuses)


def is_inert(table: Table, card: Permanent) -> bool:
    """Whether its abilities cannot be used."""
    return bool(card.bonuses and is_silenced(card)) or banned(table, card, "activate")


def standing(table: Table, kind: type[Rule]) -> Iterator[tuple[Frame, Rule]]:
    """The shields, pricings or bans that hold now."""
    if not (keys := table.compiled.with_rule.get(kind)):
        return
    for card in in_play(table):
        if card.key in keys and not (card.bonuses and is_silenced(card)):
            frame = frame_of(card)
            for checks, rule in table.cards[card.key].rules:
                if isinstance(rule, kind) and selecting.holds(table, checks, frame):
                    yield frame, rule
    for lasting in table.state.lasting:
        if isinstance(step := table.cards[lasting.frame.key].steps[lasting.step], kind):
            yield lasting.frame, step


def banned(table: Table, thing: Thing, what: str, card: Thing | None = None) -> bool:
    """Whether a player or a creature is forbidden to do this, with or against that card."""
    return what in table.compiled.bans and any(
        ban.what == what
        and selecting.is_among(table, thing, ban.to, frame)
        and not (
            card and ban.among and selecting.passes(table, card, ban.among, frame) == ban.unless
        )
        for frame, ban in standing(table, s.ScriptBan)
    )


def measure(table: Table, *, for_keywords: bool = False) -> dict[int, Stats]:
    """Every creature's stats by id: as printed, its counters and bonuses, then static abilities.

    A static ability that looks at stats sees them as they are when its own turn comes.
    `for_keywords` leaves out what cannot change a keyword, so only those are right.
    """
    if table.measuring is not None:
        return table.measuring
    stats: dict[int, Stats] = {}
    sources: list[Permanent | LivingBoss] = []
    cards, compiled = table.cards, table.compiled
    changing = compiled.changing_keywords if for_keywords else compiled.changing_stats
    for permanent in table.state.permanents:
        printed = cards[permanent.key]
        if permanent.key in changing and not (permanent.bonuses and is_silenced(permanent)):
            sources.append(permanent)
        if printed.is_creature:
            changed = permanent.bonuses or permanent.counters
            stats[permanent.id] = _own(printed.stats, permanent) if changed else printed.stats
    if (boss := table.state.boss) and boss.key in changing:
        sources.append(boss)
    if sources:
        table.measuring = stats
        try:
            _apply_statics(table, stats, sources)
        finally:
            table.measuring = None
    return stats


def _own(own: Stats, card: Permanent, base: tuple[int | None, int | None] = (None, None)) -> Stats:
    for power, toughness in [base, *[bonus.base for bonus in card.bonuses]]:
        if power is not None or toughness is not None:
            power = own.power if power is None else power
            own = Stats(power, own.toughness if toughness is None else toughness, own.keywords)
    for name, count in card.counters:
        power, toughness = counter_stats(name)
        own = _plus(own, power * count, toughness * count)
    for bonus in card.bonuses:
        own = _plus(own, bonus.power, bonus.toughness, bonus.keywords, bonus.loses)
    return own


def _apply_statics(
    table: Table, stats: dict[int, Stats], sources: list[Permanent | LivingBoss]
) -> None:
    statics = [(static, card) for card in sources for static in table.cards[card.key].changes]
    if len(statics) > 1:
        statics.sort(key=lambda entry: entry[0].layer)
    for (_, checks, change, simple), card in statics:
        power, toughness = change.power.number, change.toughness.number
        if simple and isinstance(card, Permanent):
            reached = [card.id if simple == "self" else card.bearer]
        else:
            frame = frame_of(card)
            if checks and not selecting.holds(table, checks, frame):
                continue
            power = selecting.amount_of(table, change.power, frame)
            toughness = selecting.amount_of(table, change.toughness, frame)
            things = selecting.select(table, change.to, frame)
            reached = [thing.id for thing in things if isinstance(thing, Permanent)]
        for each in reached:
            if each is None or each not in stats:
                continue
            if change.sets:
                creature = table.permanent(each)
                base = base_of(change, power, toughness)
                stats[each] = _own(table.cards[creature.key].stats, creature, base)
                stats[each] = _plus(stats[each], 0, 0, change.keywords, change.loses)
            else:
                stats[each] = _plus(stats[each], power, toughness, change.keywords, change.loses)


def base_of(change: s.ScriptChange, power: int, toughness: int) -> tuple[int | None, int | None]:
    sets = change.sets
    return (
        power if sets in ("both", "power") else None,
        toughness if sets in ("both", "toughness") else None,
    )


def boss_bonus(table: Table, boss: LivingBoss) -> Bonus:
    """What static abilities, and bonuses that wear off, give the boss now."""
    state = table.state
    due = state.round if state.striking else 0
    held = [b for b in boss.bonuses if b.lasts != "strike" or (b.until or 0) < due]
    attack = sum(bonus.power for bonus in held)
    words = [word for bonus in held for word in bonus.keywords]
    lost = [word for bonus in held for word in bonus.loses]
    for card in in_play(table):
        if card.key not in table.compiled.reaching_boss or is_silenced(card):
            continue
        for _, checks, change, _ in table.cards[card.key].changes:
            frame = frame_of(card)
            if selecting.is_among(table, boss, change.to, frame) and selecting.holds(
                table, checks, frame
            ):
                attack += selecting.amount_of(table, change.power, frame)
                words += change.keywords
                lost += change.loses
    words += table.cards[boss.key].stats.keywords
    return Bonus(attack, 0, tuple(sorted(set(words).difference(lost))), "forever")


def dying(table: Table) -> list[int]:
    """The creatures whose damage has reached their toughness."""
    state, cards = table.state, table.cards
    # Working out stats is slow, and needed only if static abilities could matter.
    for card in state.permanents:
        printed = cards[card.key]
        if printed.withers or card.doomed:
            break
        if card.bonuses or card.counters:
            if card.damage >= _own(printed.stats, card).toughness:
                break
        elif card.damage and card.damage >= printed.stats.toughness:
            break
    else:
        if not (state.boss and cards[state.boss.key].withers):
            return []
    stats = measure(table)
    entering = [frame.card for frame in state.frames if frame.entering] if state.frames else ()
    return [
        p.id
        for p in state.permanents
        if p.id in stats
        and (p.doomed or p.damage >= stats[p.id].toughness)
        and _can_die(stats[p.id])
        and p.id not in entering
    ]


def _can_die(own: Stats) -> bool:
    return own.toughness <= 0 or "indestructible" not in own.keywords


def _plus(
    stats: Stats,
    power: int,
    toughness: int,
    keywords: tuple[AnyKeyword, ...] = (),
    loses: tuple[AnyKeyword, ...] = (),
) -> Stats:
    if "silenced" in keywords:
        stats = Stats(stats.power, stats.toughness, frozenset())
    words = (
        stats.keywords.union(keywords).difference(loses) if keywords or loses else stats.keywords
    )
    return Stats(bounded(stats.power + power), bounded(stats.toughness + toughness), words)


def keywords_of(table: Table, thing: Thing | None) -> frozenset[AnyKeyword]:
    if isinstance(thing, LivingBoss):
        return frozenset(thing.keywords) | (table.cards[thing.key].stats.keywords - {"aggro"})
    if not isinstance(thing, Permanent):
        return frozenset()
    return last_known(table, measure(table, for_keywords=True), thing).keywords


def last_known(
    table: Table, now: dict[int, Stats], card: Permanent | Placed | Spell | Held
) -> Stats:
    """From `now`, or as a permanent was when it left, or else as printed."""
    if (own := now.get(card.id)) is not None:
        return own
    if isinstance(card, Permanent) and (gone := table.departed(card.id)):
        return Stats(gone.power, gone.toughness, frozenset(gone.keywords))
    return table.cards[card.key].stats
