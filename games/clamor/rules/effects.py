"""What each kind of step does to the things that it has picked out."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from games.clamor.rules import battlefield, damage, events, mana, selecting, stats, verbs
from games.clamor.rules.cards import Price, element_bits, element_names
from games.clamor.rules.state import Bonus, Frame, LivingBoss, Permanent, Player, Thing, ref_to
from games.clamor.rules.stats import bounded
from games.clamor.rules.table import Table

Things = Sequence[Thing]


def amounts(table: Table, frame: Frame, amount: s.ScriptAmount, things: Things) -> list[int]:
    """All is counted first, so that acting on one thing does not change what the next gets."""
    if amount.per is None:
        return [amount.number] * len(things)
    counted = []
    for thing in things:
        frame.affected = ref_to(thing)
        counted.append(selecting.amount_of(table, amount, frame))
    frame.affected = None
    return counted


def damage_amounts(table: Table, frame: Frame, step: s.ScriptDamage, things: Things) -> list[int]:
    if not step.divided or not isinstance(step.to, s.ScriptNamed):
        return amounts(table, frame, step.amount, things)
    shares = {ref.id: ref.share for ref in frame.targets if ref.slot == step.to.slot}
    return [shares.get(ref_to(thing).id, 0) for thing in things]


def has_ended(table: Table, frame: Frame, lasts: str) -> bool:
    """Whether this would last while its card is in play, and the card has gone."""
    return lasts == "source" and all(card.id != frame.card for card in stats.in_play(table))


def _act(table: Table, frame: Frame, step: s.ScriptAct, things: Things) -> None:
    state, sizes = table.state, amounts(table, frame, step.amount, things)
    last_id = state.last_id
    if step.verb == "lose_life":
        frame.dealt = sum([max(0, size) for size in sizes])
    elif step.onto:
        frame.affected = next(map(ref_to, selecting.select(table, step.onto, frame)), None)
    verbs.act(table, frame, step.verb, things, sizes)
    if step.until:
        later = step.until == "next_turn"
        state.exile = tuple(
            replace(card, until=state.turn + later, own_turn=later) if card.id > last_id else card
            for card in state.exile
        )


def _damage(table: Table, frame: Frame, step: s.ScriptDamage, things: Things) -> None:
    strikers: Sequence[Thing | None]
    if step.by:
        named = selecting.as_last_known(table, selecting.refs_of(table, step.by, frame))
        strikers = [thing for thing in named if _fights(table, thing)]
    elif frame.source and (gone := table.departed(frame.source.id)):
        strikers = [gone.card]
    else:
        strikers = [selecting.find(table, frame.source) if frame.source else None]
    sizes, frame.dealt = damage_amounts(table, frame, step, things), 0
    for thing, amount in zip(things, sizes, strict=True):
        if isinstance(thing, Player | Permanent | LivingBoss):
            for striker in strikers:
                if step.by and isinstance(striker, Permanent | LivingBoss):
                    frame.dealt += damage.strike(table, striker, thing, amount)
                else:
                    dealer = None if frame.by_boss else frame.you
                    frame.dealt += damage.deal(
                        table, table.face_of(frame), dealer, thing, amount, striker
                    )


def _fights(table: Table, thing: Thing) -> bool:
    return isinstance(thing, LivingBoss) or (
        isinstance(thing, Permanent) and table.cards[thing.key].is_creature
    )


def _fight(table: Table, frame: Frame, step: s.ScriptFight, things: Things) -> None:
    now, pair = (
        stats.measure(table),
        [*things[:1], *selecting.select(table, step.against, frame)[:1]],
    )
    fighters = [t for t in pair if isinstance(t, Permanent | LivingBoss) and _fights(table, t)]
    if len(fighters) == 2:
        powers = [selecting.stat_of(table, now, fighter, "power") for fighter in fighters]
        for striker, victim, power in zip(fighters, fighters[::-1], powers, strict=True):
            damage.strike(table, striker, victim, power)


def _change(table: Table, frame: Frame, step: s.ScriptChange, things: Things) -> None:
    powers, bulks = (amounts(table, frame, each, things) for each in (step.power, step.toughness))
    ends = {"next_turn": frame.you, "source": frame.card, "strike": table.state.round}
    until = ends.get(step.lasts)
    if has_ended(table, frame, step.lasts):
        return
    for thing, power, toughness in zip(things, powers, bulks, strict=True):
        sizes, base = (
            ((0, 0) if step.sets else (power, toughness)),
            stats.base_of(step, power, toughness),
        )
        bonus = Bonus(*sizes, step.keywords, step.lasts, step.loses, base, until)
        if isinstance(thing, LivingBoss):
            _grow(table, thing, bonus)
        elif isinstance(thing, Permanent) and _fights(table, thing):
            _boost(table, thing, bonus)


def _boost(table: Table, card: Permanent, new: Bonus) -> None:
    face, seat = table.face(card), card.controller
    if new.power or new.toughness or new.keywords:
        table.log.emit(
            events.CreatureBoosted(face, new.power, new.toughness, new.keywords, new.lasts, seat)
        )
    elif not new.loses and new.base == (None, None):
        return
    if new.loses or new.base != (None, None):
        table.log.emit(events.CreatureAltered(face, *new.base, new.loses, new.lasts, seat))
    card.bonuses = _merged(card.bonuses, new)


def _merged(bonuses: tuple[Bonus, ...], new: Bonus) -> tuple[Bonus, ...]:
    """Bonuses that end together are merged, so that a card never holds more than a few."""
    old = next((b for b in bonuses if (b.lasts, b.until) == (new.lasts, new.until)), None)
    if old:
        base = [old.base[at] if new.base[at] is None else new.base[at] for at in (0, 1)]
        kept = () if "silenced" in new.keywords else old.keywords
        new = Bonus(
            bounded(old.power + new.power),
            bounded(old.toughness + new.toughness),
            tuple(dict.fromkeys(kept + new.keywords)),
            new.lasts,
            tuple(w for w in dict.fromkeys(old.loses + new.loses) if w not in new.keywords),
            (base[0], base[1]),
            new.until,
        )
    return (*(bonus for bonus in bonuses if bonus is not old), new)


def _grow(table: Table, boss: LivingBoss, bonus: Bonus) -> None:
    lasting = bonus.power if bonus.lasts == "forever" else 0
    boss.attack = max(0, bounded(boss.attack + lasting))
    boss.health = bounded(boss.health + bonus.toughness)
    boss.full_health = bounded(boss.full_health + bonus.toughness)
    if bonus.power != lasting or bonus.keywords or bonus.loses:
        passing = Bonus(
            bonus.power - lasting, 0, bonus.keywords, bonus.lasts, bonus.loses, until=bonus.until
        )
        boss.bonuses = _merged(boss.bonuses, passing)
    if bonus.lasts == "forever":
        verbs.tell_of_boss(table, boss)


def _counters(table: Table, frame: Frame, step: s.ScriptCounters, things: Things) -> None:
    for card, amount in zip(things, amounts(table, frame, step.amount, things), strict=True):
        if isinstance(card, Permanent):
            held = dict(card.counters)
            before = held.get(step.counter, 0)
            held[step.counter] = count = max(
                0, bounded(before + (-amount if step.remove else amount))
            )
            card.counters = tuple((name, n) for name, n in held.items() if n)
            if change := count - before:
                told = events.CountersChanged(
                    table.face(card), step.counter, change, count, card.controller
                )
                table.log.emit(told)


def _create(table: Table, frame: Frame, step: s.ScriptCreate, things: Things) -> None:
    made: list[Thing] = []
    for player, amount in zip(things, amounts(table, frame, step.amount, things), strict=True):
        if isinstance(player, Player):
            made += battlefield.create_tokens(table, step.token, player.seat, amount, step.tapped)
    verbs.remember(frame, made)


def _mana(table: Table, frame: Frame, step: s.ScriptMana, _: Things) -> None:
    player, makes = table.state.players[frame.chooser], element_bits(step.makes)
    player.mana = (player.mana + (makes,) * step.amount)[: mana.MOST_FLOATING]
    table.log.emit(events.ManaAdded(player.seat, step.amount, element_names(makes)))


def _pay(table: Table, frame: Frame, step: s.ScriptPay, _: Things) -> None:
    player, price = table.state.players[frame.chooser], Price.of(step.mana)
    if mana.can_pay(price, pool := mana.untapped(table, player)):
        mana.tap_down_to(table, player, mana.leftovers(price, pool)[0])
        damage.change_life(table, player, -step.life)


OPERATIONS: dict[type[s.Step], Callable[[Table, Frame, Any, Things], None]] = {
    s.ScriptAct: _act,
    s.ScriptDamage: _damage,
    s.ScriptFight: _fight,
    s.ScriptChange: _change,
    s.ScriptCounters: _counters,
    s.ScriptCreate: _create,
    s.ScriptMana: _mana,
    s.ScriptPay: _pay,
}
