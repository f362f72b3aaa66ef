"""Naming an attack: its target, Charge, the gang, Over Channel and Knock back."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from games.clash.rules import combat, movement, ransacking, rows
from games.clash.rules.frames import Aiming, Attack, Declaring
from games.clash.rules.labels import (
    CANCEL,
    aimed_at,
    alike,
    distinct,
    option_on,
    owned_words,
    piece_words,
    row_words,
    step_prompt,
)
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt


def targets(table: Table, unit: Piece, origin: Row) -> list[Piece]:
    """One of each sort of thing that the unit could attack from a row, its own side's last."""
    reached = rows.within(table.state, origin, table.card(unit).range)
    return foes(table, unit, origin, reached) + friends(table, unit, origin, reached)


def foes(table: Table, unit: Piece, origin: Row, reached: list[Row]) -> list[Piece]:
    found: list[Piece] = []
    for row in reached:
        if row.units and (others := [other for other in row.units if other.owner != unit.owner]):
            found += distinct(others)
        if row.village is None or row.seat == unit.owner:
            continue
        # Whether another player's villager or building is taxed cannot matter to this turn.
        found += {(v.home, v.damage, v.shift): v for v in row.villagers}.values()
        if not row.villagers or "burns_past_defenders" in table.card(unit).keywords:
            burnable = ransacking.exposed(table, unit, origin, row)
            found += {(b.key, b.counters): b for b in burnable}.values()
    return (
        [foe for foe in found if can_attack(table, unit, foe, origin.id)]
        if table.state.lively
        else found
    )


def friends(table: Table, unit: Piece, origin: Row, reached: list[Row]) -> list[Piece]:
    found: list[Piece] = []
    for row in reached:
        if row.units:
            found += distinct([u for u in row.units if u.owner == unit.owner and u is not unit])
        if row.seat == unit.owner:
            found += distinct(row.villagers)
    return (
        [own for own in found if can_attack(table, unit, own, origin.id)]
        if table.state.lively
        else found
    )


def can_attack(table: Table, unit: Piece, target: Piece, origin: int) -> bool:
    """As far as abilities allow, from the row `origin`."""
    if "cannot_attack" in table.card(unit).keywords or _is_spared(table, target, origin):
        return False
    if target.owner == unit.owner or table.shows(target, "must_be_attacked"):
        return True
    row = table.state.rows[target.row]
    return target.kind in ("building", "village") or not any(
        other.owner == target.owner
        and table.shows(other, "must_be_attacked")
        and not _is_spared(table, other, origin)
        for other in (*row.units, *row.villagers)
    )


def _is_spared(table: Table, target: Piece, origin: int) -> bool:
    shot = origin != target.row and table.shows(target, "cannot_be_shot")
    return shot or table.shows(target, "cannot_be_attacked")


def attack_options(table: Table, unit: Piece, origin: Row) -> list[Option]:
    return [attack_option(table, unit, target, origin) for target in targets(table, unit, origin)]


def attack_option(table: Table, unit: Piece, target: Piece, origin: Row, name: str = "") -> Option:
    """With the unit's `name`, it is worded for the turn prompt."""
    verb = "burn" if target.kind in ("building", "village") else "attack"
    opening = f"{name}: {verb}" if name else verb.capitalize()
    return option_on(verb, f"{opening} {owned_words(table, target, origin)}", unit, target)


def charge_options(table: Table, unit: Piece) -> Iterator[Option]:
    for row in movement.destinations(table, unit):
        reached = rows.within(table.state, row, table.card(unit).range)
        found = foes(table, unit, row, reached)
        found += friends(table, unit, row, reached) if len(found) < 2 else ()
        if found:
            then = "choose a target" if len(found) > 1 else _blow(table, found[0], row)
            yield option_on("charge", f"Charge into {row_words(table, row)} and {then}", unit, row)


def _blow(table: Table, target: Piece, origin: Row) -> str:
    verb = "burn" if target.kind in ("building", "village") else "attack"
    return f"{verb} {owned_words(table, target, origin)}"


def charge(table: Table, option: Option) -> None:
    state = table.state
    unit, row = table.piece(option.card), state.rows[aimed_at(option)]
    state.step = Aiming(unit.id, row.id)
    if len(found := targets(table, unit, row)) == 1:
        _ask_gang(table, Attack(row.id, (unit.id,), found[0].id))


def aim_prompt(table: Table, aiming: Aiming) -> Prompt:
    unit, row = table.piece(aiming.card), table.state.rows[aiming.row]
    text = f"{table.card(unit).name} charges into {row_words(table, row)}. Choose its target."
    return step_prompt(table, "target", text, attack_options(table, unit, row))


def aim(table: Table, option: Option) -> None:
    unit, step = table.piece(option.card), table.state.step
    row = step.row if isinstance(step, Aiming) else unit.row
    _ask_gang(table, Attack(row, (unit.id,), aimed_at(option)))


def strike(table: Table, option: Option) -> None:
    """Attack with none of those."""
    unit = table.piece(option.card)
    combat.declare(table, Attack(unit.row, (unit.id,), aimed_at(option)))


def allies(table: Table, attack: Attack) -> list[list[Piece]]:
    """Ready units that could join in, from the attack's row or by charging into it."""
    state, target = table.state, table.piece(attack.target)
    if target.kind in ("building", "village") or table.shows(target, "cannot_be_ganged"):
        return []
    if state.lively and "cannot_gang" in table.card(table.piece(attack.attackers[0])).keywords:
        return []
    gap = rows.distance(state, state.rows[attack.row], state.rows[target.row])

    def can_join(unit: Piece) -> bool:
        card = table.card(unit)
        if unit.owner != state.active or unit.taxed or card.range < gap:
            return False
        if unit is target or unit.id in attack.attackers:
            return False
        if not card.keywords.isdisjoint(("cannot_attack", "cannot_gang")):
            return False
        return unit.row == attack.row or (
            "charge" in card.keywords
            and any(row.id == attack.row for row in movement.destinations(table, unit))
        )

    groups: list[list[Piece]] = []
    for row in state.rows.values():
        if row.units and (able := [*filter(can_join, row.units)]):
            groups += alike(able)
    return groups


def channel_room(table: Table, unit: Piece) -> int:
    card = table.card(unit)
    if "over_channel" not in card.keywords:
        return 0
    return min(card.channel_limit, table.life_left(unit) - 1)


def declaring_prompt(table: Table, declaring: Declaring) -> Prompt:
    state, attack = table.state, declaring.attack
    foe = owned_words(table, table.piece(attack.target), state.rows[attack.row])
    if declaring.question == "push":
        options = [Option("push:none", "Do not push it", "push")]
        for row in _pushes(table, attack):
            label = f"Push it to {row_words(table, row)}"
            options.append(Option(f"push:{row.id}", label, "push", target=f"row:{row.id}"))
        return step_prompt(table, "push", f"Knock back {foe} after the damage?", options)
    if declaring.question == "gang":
        options = [_ally_option(table, attack, group) for group in allies(table, attack)]
        text = f"Who else joins the attack on {foe}? Pick none to attack alone."
    else:
        options = list(_channel_options(table, attack))
        text = f"Over Channel against {foe}? Each pick is 1 damage taken for +1 attack."
    most = sum(option.max_times for option in options)
    return Prompt(state.active, declaring.question, text, options, (), 0, most, CANCEL)


def answer(table: Table, declaring: Declaring, picked: list[Option]) -> None:
    attack = declaring.attack
    cards = tuple(option.card for option in picked if option.card is not None)
    if declaring.question == "gang":
        wanted = Counter(cards)
        joining = [u.id for group in allies(table, attack) for u in group[: wanted[group[0].id]]]
        _ask_channel(table, replace(attack, attackers=(*attack.attackers, *joining)))
    elif declaring.question == "channel":
        _ask_push(table, replace(attack, channelled=cards))
    else:
        push_to = aimed_at(picked[0]) if picked[0].target else None
        combat.declare(table, replace(attack, push_to=push_to))


def _ask_gang(table: Table, attack: Attack) -> None:
    if allies(table, attack):
        table.state.step = Declaring("gang", attack)
    else:
        _ask_channel(table, attack)


def _ask_channel(table: Table, attack: Attack) -> None:
    fights = table.piece(attack.target).kind in ("unit", "villager")
    if fights and any(_channel_options(table, attack)):
        table.state.step = Declaring("channel", attack)
    else:
        _ask_push(table, attack)


def _ask_push(table: Table, attack: Attack) -> None:
    if _pushes(table, attack):
        table.state.step = Declaring("push", attack)
    else:
        combat.declare(table, attack)


def _ally_option(table: Table, attack: Attack, group: list[Piece]) -> Option:
    unit, where = group[0], ""
    if unit.row != attack.row:
        where = f"charging from {row_words(table, table.state.rows[unit.row])}"
    label = piece_words(table, unit, unit.owner, where)
    return Option(f"join:{unit.id}", label, "join", unit.id, unit.key, max_times=len(group))


def _channel_options(table: Table, attack: Attack) -> Iterator[Option]:
    for unit in map(table.piece, attack.attackers):
        if room := channel_room(table, unit):
            label = f"{piece_words(table, unit, unit.owner)} takes 1 damage for +1 attack"
            name = f"channel:{unit.id}"
            yield Option(name, label, "channel", unit.id, unit.key, amount=1, max_times=room)


def _pushes(table: Table, attack: Attack) -> list[Row]:
    state, target = table.state, table.piece(attack.target)
    gang = (table.card(table.piece(number)) for number in attack.attackers)
    if target.kind != "unit" or not any("knock_back" in card.keywords for card in gang):
        return []
    row = state.rows[target.row]
    if target.face_down:
        # Whether it has Infiltrate is hidden. A push that proves illegal is skipped.
        return rows.beside(state, row)
    return movement.pushes(table, target)
