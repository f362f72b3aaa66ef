"""Who hit whom in a fight, and the sums behind its damage."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from games.clash.rules import blows
from games.clash.rules import events as ev
from games.clash.rules.blows import Fighter
from games.clash.rules.frames import Attack, Combat
from games.clash.rules.table import Table
from games.engine.events import Event


def hit_back(events: Sequence[Event]) -> set[int]:
    """The attackers that a defender hit. Their wounds come straight after its own."""
    gang = {unit.id for e in events if isinstance(e, ev.UnitsAttacked) for unit in e.attackers}
    found, is_answering = set(), False
    for event in events:
        if not isinstance(event, ev.UnitDamaged):
            is_answering = False
        elif is_answering and (event.card.id in gang or not gang):
            found.add(event.card.id)
        else:
            is_answering = event.card.id not in gang
    return found


def sums(table: Table, events: Sequence[Event]) -> list[str]:
    """From the table before the fight. A sum that an ability has upset is left out."""
    rest = dropwhile(lambda event: not isinstance(event, ev.UnitDamaged), events)
    run = takewhile(lambda event: isinstance(event, ev.UnitDamaged), rest)
    wounds = {event.card.id: event.amount for event in run if isinstance(event, ev.UnitDamaged)}
    if not wounds or (combat := _combat(table, events)) is None:
        return []
    gang, defender = blows.line_up(table, combat)
    if not (told := _sum(gang, defender, wounds.get(defender.piece.id))):
        return []
    struck = [member for member in gang if member.piece.id in wounds]
    back = _sum([defender], struck[0], wounds[struck[0].piece.id]) if len(struck) == 1 else ""
    return [f"{told}; back, {back}." if back else f"{told}."]


def _combat(table: Table, events: Sequence[Event]) -> Combat | None:
    combat = table.state.pending if isinstance(table.state.pending, Combat) else None
    gang, target = (combat.attack.attackers, combat.attack.target) if combat else ((), 0)
    points = combat.attack.channelled if combat and combat.question == "split" else ()
    for event in events:
        match event:
            case ev.UnitsAttacked(attackers, foe):
                gang, target = tuple(unit.id for unit in attackers), foe.id
            case ev.AttackGuarded(guard):
                target = guard.id
            case ev.UnitChannelled(unit, amount):
                points += (unit.id,) * amount
    if not gang:
        return None
    hidden = tuple(number for number in (*gang, target) if table.piece(number).face_down)
    attack = Attack(table.piece(gang[0]).row, gang, target, points)
    return Combat("split", attack, combat.ambushers if combat else hidden)


def _sum(hitters: Sequence[Fighter], victim: Fighter, damage: int | None) -> str:
    total = sum(hitter.attack for hitter in hitters)
    attack = " + ".join(str(hitter.attack) for hitter in hitters)
    if all("bypass" in hitter.card.keywords for hitter in hitters):
        return f"{attack} with Bypass = {damage}" if damage == total else ""
    if damage != max(0, total - victim.armor):
        return ""
    return f"{attack} \N{MINUS SIGN} {victim.armor} armor = {damage}"
