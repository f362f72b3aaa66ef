"""A declared attack, in order: guard, reveal, bonuses, split, damage, healing, deaths, push."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from games.clash.rules import blows, damage, healing, movement, ransacking, rows
from games.clash.rules.blows import Fighter
from games.clash.rules.events import (
    AttackGuarded,
    UnitChannelled,
    UnitsAttacked,
)
from games.clash.rules.frames import Attack, Combat
from games.clash.rules.labels import aimed_at, distinct, option_on, piece_words
from games.clash.rules.state import Piece
from games.clash.rules.table import Table
from games.engine.events import listed
from games.engine.prompts import Option, Prompt

NO_GUARD = Option("guard:none", "Let the attack through", "pass")


def declare(table: Table, attack: Attack) -> None:
    state = table.state
    state.step = None
    gang, target = [table.piece(n) for n in attack.attackers], table.piece(attack.target)
    chargers = tuple([unit.id for unit in gang if unit.row != attack.row]) if state.lively else ()
    for unit in gang:
        unit.taxed = True
        if unit.row != attack.row:
            movement.shift(table, unit, state.rows[attack.row], "charge")
    if target.kind in ("building", "village"):
        ransacking.burn(table, gang[0], target)
        return
    gap = rows.distance(state, state.rows[attack.row], state.rows[target.row])
    table.log.emit(UnitsAttacked(tuple(map(table.figure, gang)), table.figure(target), gap))
    combat = Combat("guard", attack, tuple(p.id for p in (*gang, target) if p.face_down), chargers)
    if guards(table, target) and not all(table.shows(u, "cannot_be_guarded") for u in gang):
        state.pending = combat
    else:
        _meet(table, combat)


def _meet(table: Table, combat: Combat) -> None:
    """The fighters turn face up, and what the attack sets off comes before the damage."""
    state, attack = table.state, combat.attack
    gang, target = [table.piece(n) for n in attack.attackers], table.piece(attack.target)
    for piece in (*gang, target):
        if piece.face_down:
            table.reveal(piece, blows.ambush_bonus(table, combat, piece))
    if not state.lively:
        _engage(table, combat)
        return
    for unit in gang:
        table.notice("attacks", unit, [target])
        table.notice("fights", unit, [target], 1)
        if allies := [ally for ally in gang if ally is not unit]:
            table.notice("gangs_up", unit, [target], len(allies))
            table.notice("gangs_with", unit, allies, len(allies))
        else:
            table.notice("attacks_alone", unit, [target])
        if unit.id in combat.ambushers:
            table.notice("sneak_attacks", unit, [target])
        if unit.id in combat.chargers:
            table.notice("charges", unit, [target])
    table.notice("is_attacked", target, gang)
    if target.id in combat.ambushers:
        table.notice("is_waylaid", target, gang)
    table.notice("fights", target, gang)
    state.fight = combat


def resume(table: Table, combat: Combat) -> None:
    """With those who are still in play, in their row and within reach."""
    state, attack = table.state, combat.attack
    if (target := state.find(attack.target)) is None or attack.row not in state.rows:
        return
    gap = rows.distance(state, state.rows[attack.row], state.rows[target.row])
    gang = [unit for number in attack.attackers if (unit := state.find(number))]
    gang = [unit for unit in gang if unit.row == attack.row and table.card(unit).range >= gap]
    points = tuple(
        unit.id
        for unit in gang
        for _ in range(min(attack.channelled.count(unit.id), table.life_left(unit) - 1))
    )
    if gang:
        attack = replace(attack, attackers=tuple(unit.id for unit in gang), channelled=points)
        _engage(table, replace(combat, attack=attack))


def combat_prompt(table: Table, combat: Combat) -> Prompt:
    return (_guard_prompt if combat.question == "guard" else _split_prompt)(table, combat)


def answer(table: Table, combat: Combat, picked: list[Option]) -> None:
    state = table.state
    state.pending = None
    if combat.question == "split":
        gang, defender = blows.line_up(table, combat)
        points = Counter(map(aimed_at, picked))
        _resolve(table, combat, gang, defender, [points[member.piece.id] for member in gang])
        return
    if picked[0] != NO_GUARD:
        guard, ward = table.piece(picked[0].card), table.piece(combat.attack.target)
        guard.taxed = True
        table.log.emit(AttackGuarded(table.figure(guard), table.figure(ward)))
        combat = replace(combat, attack=replace(combat.attack, target=guard.id))
        table.notice("guards", guard, [table.piece(n) for n in combat.attack.attackers])
    _meet(table, combat)


def guards(table: Table, ward: Piece) -> list[Piece]:
    return [
        unit
        for unit in table.state.rows[ward.row].units
        if unit.owner == ward.owner
        and not (unit.taxed or unit.face_down or unit is ward)
        and "defend_other" in table.card(unit).keywords
    ]


def _guard_prompt(table: Table, combat: Combat) -> Prompt:
    state, ward = table.state, table.piece(combat.attack.target)
    seat = ward.owner
    options = [NO_GUARD] + [
        option_on("guard", f"Guard with {piece_words(table, guard, seat)}", guard, ward)
        for guard in distinct(guards(table, ward))
    ]
    gang = listed(table.figure(table.piece(number)).name for number in combat.attack.attackers)
    text = (
        f"{state.names[state.active]} attacks your {piece_words(table, ward, seat)} with {gang}. "
        "Tax a guard to take the attack in its place?"
    )
    return Prompt(seat, "guard", text, options, (NO_GUARD.id,), window=True)


def _engage(table: Table, combat: Combat) -> None:
    state, attack = table.state, combat.attack
    for number in (*attack.attackers, attack.target):
        table.reveal(table.piece(number))
    for number in dict.fromkeys(attack.channelled):
        unit, amount = table.piece(number), attack.channelled.count(number)
        unit.damage += amount
        table.log.emit(UnitChannelled(table.figure(unit), amount))
    gang, defender = blows.line_up(table, combat)
    shares = [0] * len(gang)
    if blows.hits_back(table, attack.row, gang, defender):
        open_to_harm = [m for m in gang if blows.return_damage(defender, m, defender.attack)]
        if len(open_to_harm) > 1:
            state.pending = replace(combat, question="split")
            return
        shares[gang.index(open_to_harm[0]) if open_to_harm else 0] = defender.attack
    _resolve(table, combat, gang, defender, shares)


def _split_prompt(table: Table, combat: Combat) -> Prompt:
    gang, defender = blows.line_up(table, combat)
    seat, points = defender.piece.owner, defender.attack
    options = []
    for member in gang:
        label = f"{member.card.name} (armor {member.armor}, {member.life} life left)"
        option = option_on("split", label, defender.piece, member.piece)
        options.append(replace(option, amount=1, max_times=points))
    shares = zip(options, blows.best_split(gang, defender), strict=True)
    default = tuple(option.id for option, share in shares for _ in range(share))
    text = (
        f"Your {piece_words(table, defender.piece, seat)} hits back. "
        f"Share its {points} attack among the gang, a point for each pick."
    )
    return Prompt(seat, "split", text, options, default, points, points)


def _resolve(
    table: Table, combat: Combat, gang: list[Fighter], defender: Fighter, shares: Sequence[int]
) -> None:
    target, fatal = defender.piece, blows.strikes_fatally(gang, defender)
    dealt, returned = blows.gang_damage(gang, defender), 0
    attackers, earlier = [member.piece for member in gang], len(table.happenings)
    blow = blows.gang_sum(gang, defender)
    prevented = dealt - damage.wound(table, target, dealt, attackers, blow)
    hurt = []
    for member, share in zip(gang, shares, strict=True):
        if share:
            back = blows.return_damage(defender, member, share)
            blow = blows.return_sum(defender, member, share)
            back = damage.wound(table, member.piece, back, [target], blow)
            hurt += [member.piece] if back else []
            returned += min(back, member.life)

    for member in gang:
        own = max(0, blows.damage_by(member, gang, defender) - prevented)
        healing.drain(table, member.piece, min(own, defender.life))
    healing.drain(table, target, returned)
    healing.rescue(table, attackers if fatal else [target, *attackers])

    for piece in (target, *attackers):
        if table.life_left(piece) <= 0:
            outright = fatal and piece is target
            by = attackers if piece is target else [target] * (piece in hurt)
            damage.slay(table, piece, "fatal_strike" if outright else "damage", by)
        else:
            table.notice("survives", piece)
    if table.state.lively:
        table.happenings[earlier:] = [
            replace(h, in_combat=True) for h in table.happenings[earlier:]
        ]
        table.notice("has_defended", target, attackers)
        for piece in attackers:
            table.notice("has_attacked", piece, [target])
    if combat.attack.push_to is not None and table.life_left(target) > 0:
        _knock_back(table, gang, target, combat.attack.push_to)


def _knock_back(table: Table, gang: list[Fighter], target: Piece, goal: int) -> None:
    for row in movement.pushes(table, target):
        if row.id == goal:
            movement.shift(table, target, row, "knock_back")
            for member in gang:
                if "knock_back" in member.card.keywords:
                    table.notice("knocks_back", member.piece, [target])
