"""Permanents arriving, changing sides and leaving."""

from msgspec.structs import replace

from games.clamor.rules import ascendant, durations, stats, triggers, zones
from games.clamor.rules.cards import Stats
from games.clamor.rules.events import (
    CardRelocated,
    ControlGained,
    CreatureDied,
    EquipmentAttached,
    PermanentEntered,
)
from games.clamor.rules.state import Departed, Permanent, Player, Ref
from games.clamor.rules.table import Table

MOST_TOKENS = 100


def has_legend(table: Table, seat: int, key: str) -> bool:
    """Whether this is a legendary of which the seat already controls a copy."""
    return table.cards[key].legendary and any(
        permanent.key == key and permanent.controller == seat
        for permanent in table.state.permanents
    )


def enter(
    table: Table,
    key: str,
    owner: int,
    controller: int,
    *,
    tapped: bool = False,
    x: int = 0,
    token: bool = False,
) -> Permanent | None:
    """With `token`, a card that is no token enters as a token copy of itself."""
    state, printed = table.state, table.cards[key]
    if has_legend(table, controller, key):
        if not token:
            _bury_double(table, key, owner)
        return None
    permanent = Permanent(state.new_id(), key, owner, controller, state.turn, tapped, x=x)
    permanent.original = "" if token and not printed.is_token else None
    permanent.tapped |= _enters_tapped(table, permanent)
    state.permanents.append(permanent)
    state.players[owner].ascended |= table.is_ascendant(permanent)
    table.log.emit(PermanentEntered(controller, table.face(permanent)))
    arrive(table, permanent)
    return permanent


def _enters_tapped(table: Table, card: Permanent) -> bool:
    printed = table.cards[card.key].stats.keywords
    return "enters_tapped" in printed or stats.banned(table, card, "enter_untapped")


def arrive(table: Table, card: Permanent) -> None:
    state, printed = table.state, table.cards[card.key]
    for line in reversed(printed.entries):
        frame = stats.frame_of(card, line)
        frame.entering, frame.todo = True, printed.plans[line].todo
        state.frames.insert(bool(state.frames and state.frames[0].begun), frame)
    triggers.notice(table, "enters", card)


def _bury_double(table: Table, key: str, owner: int) -> None:
    corpse = zones.send_to_graveyard(table, key, owner)
    if table.is_ascendant(corpse):
        ascendant.mourn(table, corpse)


def create_tokens(
    table: Table, key: str, seat: int, count: int, tapped: bool = False
) -> list[Permanent]:
    room = MOST_TOKENS - sum(map(table.is_token, table.creatures(seat)))
    made = [
        enter(table, key, seat, seat, tapped=tapped, token=True) for _ in range(min(count, room))
    ]
    return [token for token in made if token]


def attach(table: Table, gear: Permanent, bearer: Permanent) -> None:
    gear.bearer = bearer.id
    table.log.emit(EquipmentAttached(gear.controller, table.face(gear), table.face(bearer)))
    triggers.notice(table, "is_attached", gear, bearer)


def add_source(table: Table, key: str, owner: int, player: Player) -> Permanent:
    source = Permanent(table.state.new_id(), key, owner, player.seat, table.state.turn)
    source.tapped = _enters_tapped(table, source)
    player.sources.append(source)
    return source


def put_source(table: Table, key: str, owner: int, player: Player, tapped: bool) -> Permanent:
    source = add_source(table, key, owner, player)
    source.tapped |= tapped
    table.log.emit(PermanentEntered(player.seat, table.face(source)))
    arrive(table, source)
    return source


def ramp(table: Table, player: Player, count: int) -> None:
    basics = [place for place, key in enumerate(player.deck) if table.cards[key].is_basic]
    for place in basics[::-1][:count]:
        player.bottomed -= place < player.bottomed
        put_source(table, player.deck.pop(place), player.seat, player, tapped=True)
    table.log.inform()


def remove(table: Table, permanent: Permanent) -> None:
    state = table.state
    is_source = table.cards[permanent.key].kind == "source"
    (state.players[permanent.controller].sources if is_source else state.permanents).remove(
        permanent
    )
    _disengage(table, permanent)
    release(table, permanent.id)


def release(table: Table, keeper: int) -> None:
    """Bring back what was exiled until this card left, and end what lasted until then."""
    state = table.state
    if table.compiled.outlasts_turns:
        durations.end_with(table, keeper)
    for card in [card for card in state.exile if card.keeper == keeper] if state.exile else ():
        state.exile = tuple(other for other in state.exile if other != card)
        printed, owner = table.cards[card.key], state.players[card.owner]
        if card.owner in state.fallen:
            continue
        if printed.one_shot:
            zones.send_to_hand(table, card)
        elif printed.kind == "source":
            put_source(table, card.key, card.owner, owner, tapped=False)
        else:
            enter(table, card.key, card.owner, card.owner)


def begin_leaving(table: Table, together: list[Permanent]) -> None:
    """For anywhere but a graveyard. Each is remembered, and sees the others go, before any does."""
    now, table.leaving = stats.measure(table), together
    for permanent in together:
        _remember(table, now, permanent, None)
        triggers.notice(table, "leaves", permanent)


def leave(table: Table, permanent: Permanent) -> None:
    if permanent not in table.leaving:
        begin_leaving(table, [permanent])
    remove(table, permanent)


def _remember(table: Table, now: dict[int, Stats], card: Permanent, corpse: int | None) -> None:
    own, state = now.get(card.id, table.cards[card.key].stats), table.state
    gone = Departed(replace(card), own.power, own.toughness, corpse, tuple(sorted(own.keywords)))
    state.departed = (*state.departed, gone)[-MOST_TOKENS:]


def destroy(table: Table, doomed: list[Permanent], *, sacrificed: bool = False) -> list[Ref]:
    """Put permanents into graveyards all at once, so that each sees the others die."""
    if "die" in table.compiled.bans:
        for card in [card for card in doomed if stats.banned(table, card, "die")]:
            doomed = [other for other in doomed if other is not card]
            leave(table, card)
            zones.send_to_exile(table, replace(card, key=card.original or card.key))
    now, dead = stats.measure(table) if doomed else {}, []
    for permanent in doomed:
        face, key = table.face(permanent), permanent.original or permanent.key
        corpse = None if table.is_token(permanent) else zones.bury(table, key, permanent.owner)
        _remember(table, now, permanent, corpse.id if corpse else None)
        dead.append(Ref((corpse or permanent).id, key, permanent.controller, permanent.owner))
        if table.cards[permanent.key].is_creature:
            table.log.emit(CreatureDied(permanent.controller, face, sacrificed))
        elif corpse or not sacrificed:
            table.log.emit(CardRelocated(permanent.owner, face, "graveyard", token=not corpse))
        triggers.notice(table, "dies", permanent, corpse=dead[-1])
        triggers.notice(table, "leaves", permanent, corpse=dead[-1])
        if sacrificed:
            triggers.notice(table, "is_sacrificed", permanent, corpse=dead[-1])
        if corpse and table.is_ascendant(corpse):
            ascendant.mourn(table, corpse)
    for permanent in doomed:
        remove(table, permanent)
    return dead


def change_control(table: Table, permanent: Permanent, seat: int) -> None:
    if permanent.controller == seat:
        return
    doubled = has_legend(table, seat, permanent.key)
    _disengage(table, permanent)
    permanent.controller, permanent.arrived, permanent.bearer = seat, table.state.turn, None
    table.log.emit(ControlGained(seat, table.face(permanent)))
    if doubled:
        destroy(table, [permanent])


def _disengage(table: Table, permanent: Permanent) -> None:
    """Take a permanent out of combat and out of its Equipment. What it blocked stays blocked."""
    state = table.state
    for other in state.permanents:
        if other.bearer == permanent.id:
            other.bearer = None
    state.attacks = state.attacks and tuple(
        replace(attack, blockers=tuple(b for b in attack.blockers if b != permanent.id))
        for attack in state.attacks
        if attack.attacker != permanent.id
    )
