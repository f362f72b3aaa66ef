"""What a card's words refer to: the things that they pick out, and the numbers that they count."""

from collections.abc import Callable, Sequence

from decks.clamor.language import script as s
from decks.clamor.language.phrases import KEYWORDS
from games.clamor.rules import stats
from games.clamor.rules.card_states import STATES, aims_of
from games.clamor.rules.cards import Stats
from games.clamor.rules.state import (
    Frame,
    Held,
    LivingBoss,
    Permanent,
    Placed,
    Player,
    Ref,
    Spell,
    Thing,
    controller_of,
    ref_to,
    reference,
)
from games.clamor.rules.table import Table


def find(table: Table, ref: Ref) -> Thing | None:
    """The thing, if it is still where it was."""
    state, wanted = table.state, ref.id
    if wanted < 0:
        return None if ref.seat in state.fallen else state.players[-1 - wanted]
    for permanent in state.permanents:
        if permanent.id == wanted:
            return permanent
    if state.boss and state.boss.id == wanted:
        return state.boss
    elsewhere: list[Placed | Permanent | Spell | Held] = [*state.stack, *state.held, *state.exile]
    for player in state.players:
        elsewhere += player.graveyard
        elsewhere += player.sources
        elsewhere += [player.recovery] if player.recovery else ()
    return next((card for card in elsewhere if card.id == wanted), None)


def refs_of(table: Table, named: s.ScriptNamed, frame: Frame) -> Sequence[Ref | None]:
    return _NAMED[named.word](table, frame, named.slot)


def select(table: Table, things: s.Things, frame: Frame) -> Sequence[Thing]:
    """Players come in seat order from the active one. What is `chosen` is given as all of it."""
    state = table.state
    if isinstance(things, s.ScriptPick):
        return _picked(table, things, frame)
    if things.word == "you":
        return () if frame.you in state.fallen else (state.players[frame.you],)
    refs = [ref for ref in refs_of(table, things, frame) if ref]
    if things.its:
        seats = [_seat_of(table, ref, things.its) for ref in refs]
        found: list[Thing] = []
    else:
        seats = [ref.seat for ref in refs if ref.id < 0]
        found = [thing for ref in refs if ref.id >= 0 and (thing := find(table, ref))]
    if seats:
        found += [state.players[seat] for seat in state.living(state.active) if seat in seats]
    return found


def _seat_of(table: Table, ref: Ref, its: str) -> int | None:
    thing = find(table, ref)
    if thing is None or isinstance(thing, Player | LivingBoss):
        return ref.seat if its == "controller" or ref.owner is None else ref.owner
    if its == "owner":
        return thing.owner
    return ref.seat if isinstance(thing, Placed) else controller_of(thing)


def _picked(table: Table, pick: s.ScriptPick, frame: Frame) -> Sequence[Thing]:
    if pick.how in ("each", "chosen", "random"):
        return matching(table, pick.among, frame, table.state.active)
    rivals = matching(table, pick.among, frame, frame.you)
    if pick.how == "first" or not rivals:
        return rivals[:1]
    sign, now = 1 if pick.how == "most" else -1, _measured(table, pick.stat)
    return [max(rivals, key=lambda rival: sign * stat_of(table, now, rival, pick.stat))]


def matching(table: Table, among: s.ScriptFilter, frame: Frame, first: int = 0) -> list[Thing]:
    """Cards, then players clockwise from `first`, then the boss."""
    state, seats = table.state, seats_of(table, among.whose, frame)
    found: list[Thing] = []
    if among.cards:
        cards = _in_zone(table, among, seats)
        found += _passing(table, cards, among, frame) if cards else ()
    if among.players:
        players = [p for p in table.living(first) if seats is None or p.seat in seats]
        found += (
            [p for p in players if _in_bounds(table, p, among, frame)] if among.bounds else players
        )
    if among.boss and state.boss:
        found.append(state.boss)
    return found


def seats_of(table: Table, whose: s.ScriptNamed | None, frame: Frame) -> Sequence[int] | None:
    if whose is None:
        return None
    if whose.word == "you":
        return (frame.you,)
    if whose.word == "opponents":
        return [
            seat for seat in range(len(table.state.players)) if frame.by_boss or seat != frame.you
        ]
    return [player.seat for player in select(table, whose, frame) if isinstance(player, Player)]


def _in_zone(table: Table, among: s.ScriptFilter, seats: Sequence[int] | None) -> Sequence["Card"]:
    state, zone = table.state, among.zone
    if zone == "battlefield":
        found = state.permanents
        for trait in among.traits:
            if "source" in trait.any_of and not trait.negated:
                found = found + [source for player in state.players for source in player.sources]
                break
        return found if seats is None else [card for card in found if card.controller in seats]
    if zone == "stack":
        return [spell for spell in state.stack[::-1] if seats is None or spell.controller in seats]
    if zone == "seen":
        return state.held
    players = [player for player in table.living(0) if seats is None or player.seat in seats]
    if zone == "recovery":
        return [player.recovery for player in players if player.recovery]
    if zone == "graveyard":
        return [card for player in players for card in reversed(player.graveyard)]
    # Sorted, since the order of a hidden zone must not show.
    piles = [(p.seat, sorted(p.hand if zone == "hand" else p.deck)) for p in players]
    return [Held(0, key, seat, zone) for seat, pile in piles for key in pile]


Card = Permanent | Placed | Spell | Held


def _passing(
    table: Table, cards: Sequence[Card], among: s.ScriptFilter, frame: Frame
) -> Sequence[Card]:
    printed = table.cards
    if among.other:
        own = [ref.id for ref in (frame.source, *frame.targets) if ref]
        cards = [card for card in cards if card.id not in own]
    for trait in among.traits:
        words, changing = table.compiled.words_of(trait)
        if not changing:
            barred = trait.negated
            cards = [c for c in cards if printed[c.key].qualities.isdisjoint(words) == barred]
        elif cards:
            now = {} if KEYWORDS.isdisjoint(words) else stats.measure(table, for_keywords=True)
            barred = trait.negated
            cards = [c for c in cards if _has_any(table, now, c, words, frame) != barred]
    for bound in among.bounds if cards else ():
        now = _measured(table, bound.stat)
        sizes = [stat_of(table, now, card, bound.stat, bound.counter) for card in cards]
        cards = [c for c, n in zip(cards, sizes, strict=True) if _within(table, n, bound, frame)]
    return cards


def passes(table: Table, thing: Thing, among: s.ScriptFilter, frame: Frame) -> bool:
    """Whether a thing fits the filter, whichever zone it is in."""
    if isinstance(thing, LivingBoss):
        return among.boss
    seats = seats_of(table, among.whose, frame)
    if seats is not None and controller_of(thing) not in seats:
        return False
    if isinstance(thing, Player):
        return among.players and _in_bounds(table, thing, among, frame)
    return among.cards and bool(_passing(table, [thing], among, frame))


def _in_bounds(table: Table, player: Player, among: s.ScriptFilter, frame: Frame) -> bool:
    return among.cards or all(
        _within(table, stat_of(table, {}, player, bound.stat), bound, frame)
        for bound in among.bounds
    )


def is_among(table: Table, thing: Thing | None, things: s.Things, frame: Frame) -> bool:
    if thing is None:
        return False
    if isinstance(things, s.ScriptPick) and things.how == "each":
        return passes(table, thing, things.among, frame)
    if isinstance(things, s.ScriptNamed) and things.word == "you":
        return isinstance(thing, Player) and thing.seat == frame.you
    wanted = ref_to(thing).id
    if isinstance(things, s.ScriptNamed) and not things.its:
        return any(ref and ref.id == wanted for ref in refs_of(table, things, frame))
    return any(ref_to(each).id == wanted for each in select(table, things, frame))


def _has_any(
    table: Table, now: dict[int, Stats], card: Card, words: frozenset[str], frame: Frame
) -> bool:
    printed = table.cards[card.key]
    if words & printed.qualities or words & stats.last_known(table, now, card).keywords:
        return True
    if "ascendant" in words and table.is_ascendant(card):
        return True
    if "just_died" in words:
        return any(gone.corpse == card.id for gone in table.state.departed)
    if isinstance(card, Spell):
        return not words.isdisjoint(aims_of(table, card, frame))
    return isinstance(card, Permanent) and any(
        STATES[word](table, card, frame) for word in words if word in STATES
    )


def _measured(table: Table, stat: str) -> dict[int, Stats]:
    return stats.measure(table) if stat in ("power", "toughness") else {}


def stat_of(table: Table, now: dict[int, Stats], thing: Thing, stat: str, counter: str = "") -> int:
    if isinstance(thing, Player):
        if stat == "turn":
            return int(table.state.active == thing.seat and table.state.in_a_turn)
        if stat == "thresholds":
            return thing.clamor // 10
        if stat in ("creatures", "sources", "hand"):
            return len(table.creatures(thing.seat) if stat == "creatures" else getattr(thing, stat))
        return int(getattr(thing, stat)) if stat in ("life", "clamor", "scars", "deaths") else 0
    if isinstance(thing, LivingBoss):
        sizes = {"power": thing.attack, "full_health": thing.full_health}
        return thing.health if stat in ("health", "toughness") else sizes.get(stat, 0)
    printed = table.cards[thing.key]
    if stat == "gear":
        return sum(gear.bearer == thing.id for gear in table.state.permanents)
    if stat == "counters":
        counters = thing.counters if isinstance(thing, Permanent) else ()
        return sum(count for name, count in counters if counter in ("", name))
    if stat in ("power", "toughness"):
        return int(getattr(stats.last_known(table, now, thing), stat))
    return {"cost": printed.price.total, "clamor": printed.clamor}.get(stat, 0)


def count_of(table: Table, count: s.ScriptCount, frame: Frame) -> int:
    what, of = count.what, count.of or s.YOU
    if what in ("x", "event", "dealt"):
        return frame.x if what == "x" else frame.amount if what == "event" else frame.dealt
    if what in ("times", "sum"):
        sizes = _this_turn(table, count, frame)
        return len(sizes) if what == "times" else sum(sizes)
    things = list(select(table, of, frame))
    now = _measured(table, what)
    if isinstance(of, s.ScriptNamed) and not of.its and of.word != "you":
        things = as_last_known(table, refs_of(table, of, frame))
    if count.only:
        things = [thing for thing in things if passes(table, thing, count.only, frame)]
    if what == "things":
        return len(things)
    return max(0, sum([stat_of(table, now, thing, what, count.counter) for thing in things]))


def _this_turn(table: Table, count: s.ScriptCount, frame: Frame) -> list[int]:
    """The size of each event that the count looks back on."""
    only, sizes = count.only, []
    for when, subject, other, size in table.state.history:
        if when not in count.happened:
            continue
        if only and not (other and passes(table, _as_it_was(table, other), only, frame)):
            continue
        if not (only and only.other and other and other.id == frame.card):
            sizes += [size] * is_among(table, _as_it_was(table, subject), count.of or s.YOU, frame)
    return sizes


def _as_it_was(table: Table, ref: Ref) -> Thing:
    if ref.id < 0:
        return table.state.players[-1 - ref.id]
    if ref.seat is None or ref.owner is None:
        return LivingBoss(ref.id, ref.key, 0, 0, 0, 0, ())
    gone = (each.card for each in table.state.departed if each.card.id == ref.id)
    return next(gone, None) or Permanent(ref.id, ref.key, ref.owner, ref.seat, 0)


def as_last_known(table: Table, refs: Sequence[Ref | None]) -> list[Thing]:
    """A card that has just left the battlefield counts as it was there."""
    things: list[Thing] = []
    for ref in filter(None, refs):
        if gone := table.departed(ref.id):
            things.append(gone.card)
        elif thing := find(table, ref):
            things.append(thing)
        elif ref.key and ref.owner is not None:
            things.append(Placed(ref.id, ref.key, ref.owner))
    return things


def amount_of(table: Table, amount: s.ScriptAmount, frame: Frame) -> int:
    if amount.per is None:
        return amount.number
    count = count_of(table, amount.per, frame) + (amount.every - 1) * amount.round_up
    size = stats.bounded(amount.number * (count // amount.every) + amount.plus)
    return size if amount.cap is None else max(-amount.cap, min(amount.cap, size))


def _within(table: Table, size: int, limits: s.ScriptBound | s.ScriptCheck, frame: Frame) -> bool:
    least, most = limits.at_least, limits.at_most
    return (least is None or size >= amount_of(table, least, frame)) and (
        most is None or size <= amount_of(table, most, frame)
    )


def holds(table: Table, checks: Sequence[s.ScriptCheck], frame: Frame) -> bool:
    return all(_within(table, count_of(table, c.count, frame), c, frame) for c in checks)


def _bearer(table: Table, frame: Frame, _: int) -> list[Ref]:
    gear = next(iter(as_last_known(table, [frame.source])), None)
    worn = isinstance(gear, Permanent) and gear.bearer
    return [ref_to(card) for card in table.state.permanents if card.id == worn]


def _defending(table: Table, frame: Frame, slot: int) -> list[Ref]:
    state, own = table.state, [frame.card, *(ref.id for ref in _bearer(table, frame, slot))]
    attacks = [attack for attack in state.attacks if attack.attacker in own] or state.attacks
    attacked = {attack.target for attack in attacks}
    return [ref_to(player) for player in state.players if reference(player) in attacked]


def _players(table: Table, seats: Sequence[int]) -> list[Ref]:
    return [ref_to(table.state.players[seat]) for seat in seats]


_NAMED: dict[str, Callable[[Table, Frame, int], Sequence[Ref | None]]] = {
    "you": lambda t, f, _: _players(t, [f.you]),
    "they": lambda t, f, _: _players(t, [f.chooser]),
    "opponents": lambda t, f, _: _players(t, seats_of(t, s.ScriptNamed(word="opponents"), f) or ()),
    "self": lambda t, f, _: (f.source,),
    "bearer": _bearer,
    "boss": lambda t, f, _: [ref_to(t.state.boss)] if t.state.boss else [],
    "target": lambda t, f, slot: [ref for ref in f.targets if ref.slot == slot],
    "that": lambda t, f, _: (f.that,),
    "other": lambda t, f, _: (f.other,),
    "that_player": lambda t, f, _: _players(t, [] if f.player is None else [f.player]),
    "result": lambda t, f, _: f.result,
    "paid": lambda t, f, _: f.paid,
    "affected": lambda t, f, _: (f.affected,),
    "defending": _defending,
    "active": lambda t, f, _: _players(t, [t.state.active] * t.state.in_a_turn),
}


def seats_in(things: Sequence[Thing]) -> list[int]:
    return [thing.seat for thing in things if isinstance(thing, Player)]
