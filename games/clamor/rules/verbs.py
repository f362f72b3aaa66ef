"""What each verb does to a player or a card. A thing of another sort is passed over."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from games.clamor.rules import (
    ascendant,
    battlefield,
    bells,
    damage,
    events,
    hidden,
    stats,
    targets,
    treasures,
    triggers,
    zones,
)
from games.clamor.rules.selecting import Card, find
from games.clamor.rules.state import (
    Draft,
    Frame,
    Held,
    LivingBoss,
    Permanent,
    Player,
    Ref,
    Spell,
    Thing,
    ref_to,
)
from games.clamor.rules.table import Table

_LEAVING = ("exile", "borrow", "to_hand", "to_top", "to_bottom")


def act(table: Table, frame: Frame, verb: str, things: Sequence[Thing], amounts: list[int]) -> None:
    if verb in TOGETHER:
        TOGETHER[verb](table, frame, things)
    elif verb in MOVES:
        cards = [thing for thing in things if isinstance(thing, Card)]
        if verb in _LEAVING and (leaving := [c for c in cards if isinstance(c, Permanent)]):
            battlefield.begin_leaving(table, leaving)
        moved = [MOVES[verb](table, frame, card) for card in cards if find(table, ref_to(card))]
        remember(frame, [card for card in moved if card])
    else:
        sorts, deed = EACH[verb]
        for thing, amount in zip(things, amounts, strict=True):
            if isinstance(thing, sorts):
                deed(table, frame, thing, max(0, amount))


def remember(frame: Frame, things: Sequence[Thing]) -> None:
    frame.result = tuple([ref_to(thing) for thing in things])


def tell_of_boss(table: Table, boss: LivingBoss) -> None:
    table.log.emit(events.BossChanged(table.face(boss), boss.health, boss.attack, boss.resound))


def _destroy(table: Table, frame: Frame, things: Sequence[Thing], sacrificed: bool = False) -> None:
    doomed = [thing for thing in things if isinstance(thing, Permanent)]
    if not sacrificed and "indestructible" in table.compiled.words:
        doomed = [card for card in doomed if "indestructible" not in stats.keywords_of(table, card)]
    dead = battlefield.destroy(table, doomed, sacrificed=sacrificed)
    frame.result = tuple(dead)


def _discard(table: Table, frame: Frame, things: Sequence[Thing]) -> None:
    cards, dead = [t for t in things if isinstance(t, Held) and t.id], []
    for card in cards:
        hidden.take(table, card)
    for seat in dict.fromkeys(card.owner for card in cards):
        dead += zones.bury_discarded(
            table, seat, [card.key for card in cards if card.owner == seat]
        )
        table.log.inform()
    remember(frame, dead)


def _show(table: Table, frame: Frame, things: Sequence[Thing], to_all: bool) -> None:
    cards = [thing for thing in things if isinstance(thing, Held)]
    hidden.reveal(table, cards, None if to_all else frame.chooser)


def _take(table: Table, card: Card) -> Card:
    """Take a card from wherever it is. What comes back has the key that is printed on it."""
    state = table.state
    if isinstance(card, Permanent):
        battlefield.leave(table, card)
        return replace(card, key=card.original) if card.original else card
    if isinstance(card, Held):
        hidden.take(table, card)
    elif isinstance(card, Spell):
        state.stack = tuple(spell for spell in state.stack if spell.id != card.id)
    elif card == state.players[card.owner].recovery:
        ascendant.leave_recovery(table, state.players[card.owner])
    elif card in state.exile:
        state.exile = tuple(other for other in state.exile if other != card)
    else:
        zones.take_from_graveyard(table, card)
    return card


def _exile(
    table: Table, frame: Frame, card: Card, thief: int | None = None, keeper: int | None = None
) -> Thing | None:
    if isinstance(card, Held):
        table.log.inform()
    return zones.send_to_exile(table, _take(table, card), thief, keeper)


def _banish(table: Table, frame: Frame, card: Card) -> Thing | None:
    keeper = frame.source and find(table, frame.source)
    there = isinstance(keeper, Permanent | LivingBoss) and keeper is not card
    return _exile(table, frame, card, keeper=frame.card) if there else None


def _to_hidden(table: Table, frame: Frame, card: Card, place: str) -> Thing | None:
    card = _take(table, card)
    if isinstance(card, Held):
        hidden.put(table, card, place)
    elif place == "hand" or table.is_token(card):
        zones.send_to_hand(table, card)
    else:
        hidden.put(table, Held(card.id, card.key, card.owner, "deck", None), place)
    return card


def _shuffle_in(table: Table, frame: Frame, things: Sequence[Thing]) -> None:
    cards = [thing for thing in things if isinstance(thing, Card)]
    act(table, frame, "to_top", cards, [])
    for seat in dict.fromkeys(card.owner for card in cards):
        hidden.shuffle(table, table.state.players[seat])


def _to_battlefield(
    table: Table, frame: Frame, card: Card, tapped: bool = False, home: bool = False
) -> Thing | None:
    printed = table.cards[card.key]
    if isinstance(card, Permanent | Spell) or printed.one_shot:
        return None
    owner = table.state.players[card.owner]
    returning = owner.ascended and card == owner.recovery
    _take(table, card)
    seat = card.owner if home else frame.chooser
    if isinstance(card, Held):
        table.log.inform()
    if printed.kind == "source":
        return battlefield.put_source(
            table, card.key, card.owner, table.state.players[seat], tapped
        )
    entered = battlefield.enter(table, card.key, card.owner, seat, tapped=tapped)
    if entered and returning:
        triggers.notice(table, "returns", entered)
    return entered


def _to_graveyard(table: Table, frame: Frame, card: Card) -> Thing | None:
    if isinstance(card, Permanent):
        dead = battlefield.destroy(table, [card])
        return find(table, dead[0]) if dead else None
    table.log.inform()
    return zones.send_to_graveyard(table, _take(table, card).key, card.owner)


def _duplicate(table: Table, frame: Frame, card: Card) -> Thing | None:
    if not table.cards[card.key].is_creature or isinstance(card, Held):
        return None
    return next(iter(battlefield.create_tokens(table, card.key, frame.chooser, 1)), None)


def _heal(table: Table, _: Frame, hurt: Permanent | LivingBoss, amount: int) -> None:
    if stats.banned(table, hurt, "heal"):
        return
    if isinstance(hurt, LivingBoss):
        hurt.health = min(hurt.full_health, hurt.health + amount)
        tell_of_boss(table, hurt)
    elif amount := min(amount, hurt.damage):
        hurt.damage -= amount
        table.log.emit(events.CreatureHealed(table.face(hurt), amount, hurt.controller))


def _counter(table: Table, frame: Frame, spell: Spell, _: int) -> None:
    if "uncounterable" in table.cards[spell.key].stats.keywords:
        frame.result = ()
        return
    _take(table, spell)
    table.log.emit(events.SpellEnded(table.face(spell), "countered"))
    triggers.notice(table, "counters", table.state.players[frame.you], spell)
    if table.is_ascendant(spell):
        ascendant.recover(table, spell)
    else:
        zones.put_away(table, spell)
    frame.result = (Ref(table.state.last_id, spell.key, spell.controller, spell.owner),)


def _copy(table: Table, frame: Frame, spell: Spell, _: int, anew: bool = False) -> None:
    """The copy is no card, so it cannot be answered: it happens right after this effect."""
    if copy := targets.spell_frame(table, replace(spell, controller=frame.you)):
        copy.todo = table.cards[copy.key].plans[copy.line].todo
        if anew:
            copy.targets, copy.draft = (), Draft("aim", modes=spell.modes)
        table.log.emit(events.CardCopied(frame.you, table.face(spell)))
        table.state.frames.insert(1, copy)


def _become(table: Table, frame: Frame, model: Permanent, _: int) -> None:
    card = frame.source and find(table, frame.source)
    if not isinstance(card, Permanent) or card.key == model.key:
        return
    if table.cards[card.key].is_creature and table.cards[model.key].is_creature:
        table.log.emit(events.CardCopied(card.controller, table.face(model), table.face(card)))
        doubled = battlefield.has_legend(table, card.controller, model.key)
        card.original, card.key, card.uses = (
            "" if table.is_token(card) else card.original or card.key,
            model.key,
            (),
        )
        if doubled:
            battlefield.destroy(table, [card])
        elif frame.entering:
            triggers.notice(table, "enters", card, only=card)


def _turn(
    table: Table, _: Frame, card: Permanent, __: int, tapped: bool | None, frozen: bool = False
) -> None:
    before = card.tapped, card.frozen
    card.tapped, card.frozen = card.tapped if tapped is None else tapped, card.frozen or frozen
    if before != (card.tapped, card.frozen):
        face = table.face(card)
        table.log.emit(events.PermanentTurned(face, card.tapped, card.frozen, card.controller))
    if card.tapped and not before[0]:
        triggers.notice(table, "is_tapped", card)


def _seize(table: Table, frame: Frame, card: Permanent, _: int, forever: bool) -> None:
    if card not in table.state.permanents:
        return
    keeper = card.controller if card.lender is None else card.lender
    if forever and keeper != frame.chooser:
        card.keepers = (*(seat for seat in card.keepers if seat != keeper), keeper)
    card.lender = None if forever else keeper
    battlefield.change_control(table, card, frame.chooser)


def _attach(table: Table, frame: Frame, bearer: Permanent, _: int) -> None:
    _put_on(table, find(table, frame.source) if frame.source else None, bearer)


def _equip(table: Table, frame: Frame, gear: Permanent, _: int) -> None:
    _put_on(table, gear, find(table, frame.affected) if frame.affected else None)


def _put_on(table: Table, gear: Thing | None, bearer: Thing | None) -> None:
    if (
        isinstance(gear, Permanent)
        and isinstance(bearer, Permanent)
        and table.cards[gear.key].attach
        and bearer in table.creatures(gear.controller)
    ):
        battlefield.attach(table, gear, bearer)


def _to_recovery(table: Table, frame: Frame, card: Card) -> Thing | None:
    if table.is_ascendant(card) and not table.is_token(card):
        ascendant.recover(table, _take(table, card))
    return None


def _scar(table: Table, _: Frame, player: Player, change: int) -> None:
    if change := max(0, stats.bounded(player.scars + change)) - player.scars:
        player.scars += change
        table.log.emit(events.ScarsChanged(player.seat, change, player.scars))
        if change > 0:
            triggers.notice(table, "gains_scar", player)


def _lure(table: Table, _: Frame, player: Player, __: int) -> None:
    if boss := table.state.boss:
        boss.prey = player.seat
        table.log.emit(events.PreyChanged(table.face(boss), player.seat))


def _find_treasure(table: Table, _: Frame, player: Player, count: int) -> None:
    for _count in range(min(count, treasures.MOST_AT_ONCE)):
        treasures.find(table, player.seat, kept=False)


def _pick_number(_: Table, frame: Frame, __: Player, ___: int) -> None:
    assert frame.answer
    frame.x = int(frame.answer[0].removeprefix("x:"))


def _resound(table: Table, _: Frame, boss: LivingBoss, __: int) -> None:
    boss.resound = True
    tell_of_boss(table, boss)


TOGETHER: dict[str, Callable[[Table, Frame, Sequence[Thing]], None]] = {
    "destroy": _destroy,
    "sacrifice": partial(_destroy, sacrificed=True),
    "discard": _discard,
    "shuffle_in": _shuffle_in,
    "reveal": partial(_show, to_all=True),
    "look_at": partial(_show, to_all=False),
    "choose": lambda t, f, things: remember(f, things),
    "search": lambda t, f, things: remember(f, things),
}
MOVES: dict[str, Callable[[Table, Frame, Card], Thing | None]] = {
    "exile": _exile,
    "banish": _banish,
    "borrow": lambda t, f, card: _exile(t, f, card, f.you),
    "to_hand": partial(_to_hidden, place="hand"),
    "to_top": partial(_to_hidden, place="top"),
    "to_bottom": partial(_to_hidden, place="bottom"),
    "to_battlefield": _to_battlefield,
    "to_battlefield_tapped": partial(_to_battlefield, tapped=True),
    "to_owner": partial(_to_battlefield, home=True),
    "to_graveyard": _to_graveyard,
    "duplicate": _duplicate,
    "to_recovery": _to_recovery,
}
EACH: dict[str, tuple[Any, Callable[[Table, Frame, Any, int], object]]] = {
    "heal": (Permanent | LivingBoss, _heal),
    "counter": (Spell, _counter),
    "copy": (Spell, _copy),
    "copy_anew": (Spell, partial(_copy, anew=True)),
    "become": (Permanent, _become),
    "tap": (Permanent, partial(_turn, tapped=True)),
    "untap": (Permanent, partial(_turn, tapped=False)),
    "freeze": (Permanent, partial(_turn, tapped=True, frozen=True)),
    "hold": (Permanent, partial(_turn, tapped=None, frozen=True)),
    "seize": (Permanent, partial(_seize, forever=True)),
    "seize_for_turn": (Permanent, partial(_seize, forever=False)),
    "attach": (Permanent, _attach),
    "equip": (Permanent, _equip),
    "gain_scars": (Player, _scar),
    "lose_scars": (Player, lambda t, f, player, n: _scar(t, f, player, -n)),
    "lure": (Player, _lure),
    "find_treasure": (Player, _find_treasure),
    "pick_number": (Player, _pick_number),
    "resound": (LivingBoss, _resound),
    "draw": (Player, lambda t, f, player, n: zones.draw(t, player, n)),
    "discard_at_random": (Player, lambda t, f, player, n: zones.discard_at_random(t, player, n)),
    "mill": (Player, lambda t, f, player, n: remember(f, zones.mill(t, player, n))),
    "plunder": (Player, lambda t, f, player, n: zones.plunder(t, player, n, f.you)),
    "ramp": (Player, lambda t, f, player, n: battlefield.ramp(t, player, n)),
    "look": (Player, lambda t, f, player, n: remember(f, hidden.look(t, player, n, f.chooser))),
    "reveal_top": (Player, lambda t, f, player, n: remember(f, hidden.look(t, player, n, None))),
    "shuffle": (Player, lambda t, f, player, n: hidden.shuffle(t, player)),
    "gain_life": (Player, lambda t, f, player, n: damage.change_life(t, player, n)),
    "lose_life": (Player, lambda t, f, player, n: damage.change_life(t, player, -n)),
    "gain_clamor": (Player, lambda t, f, player, n: bells.change_clamor(t, player, n)),
    "lower_clamor": (Player, lambda t, f, player, n: bells.change_clamor(t, player, -n)),
    "set_clamor": (Player, lambda t, f, p, n: bells.change_clamor(t, p, n - p.clamor)),
    "fall_back": (
        Player,
        lambda t, f, p, n: bells.change_clamor(t, p, bells.last_threshold(p.clamor) - p.clamor),
    ),
}
