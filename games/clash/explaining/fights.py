"""Who hit whom in a fight, and the sums behind its damage."""

from collections.abc import Sequence

from games.clash.rules import events as ev
from games.engine.events import Event, counted
from games.engine.explaining.lines import named_in
from games.engine.explaining.wording import Reader, sentence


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


def worked_out(hit: ev.UnitDamaged) -> str:
    """How the damage came about. Empty if it is only one attack, with no armor to come off."""
    if (blow := hit.blow) is None:
        return ""
    parts = [" + ".join(map(str, blow.attacks))] if blow.attacks else []
    if parts and blow.armor:
        parts[0] += f" \N{MINUS SIGN} {blow.armor} armor"
    parts += [f"{attack}{' with Bypass' * bool(blow.armor)}" for attack in blow.bypassing]
    change = hit.amount - max(0, sum(blow.attacks) - blow.armor) - sum(blow.bypassing)
    if change:
        parts.append(f"{abs(change)} {'more' if change > 0 else 'less'} for an ability")
    told = ", and ".join(parts)
    return "" if told.isdigit() else told


def from_afar(attacks: Sequence[ev.UnitsAttacked]) -> str:
    """Why there may be no blow in return."""
    distances = {attack.distance for attack in attacks}
    if len(distances) > 1:
        return f", {'partly ' * (0 in distances)}with Range"
    return f" with Range, from {counted(gap, 'row')} away" if (gap := distances.pop()) else ""


def ambush(bonus: ev.AmbushBonus) -> str:
    gains = [f"{n:+} {stat}" for stat, n in (("attack", bonus.attack), ("armor", bonus.armor)) if n]
    return f"{bonus.keyword.replace('_', ' ').title()} ({', '.join(gains)})"


def among_others(events: Sequence[Event], reader: Reader) -> str:
    """Only who died, for fights in which the reader had no piece."""
    seats = {part.seat for part in named_in(events) if isinstance(part, ev.Figure)}
    if reader.seat in seats or not any(isinstance(event, ev.UnitsAttacked) for event in events):
        return ""
    dead: dict[int, list[str]] = {}
    for event in events:
        if isinstance(event, ev.UnitSlain):
            dead.setdefault(event.card.seat, []).append(event.card.name)
    deaths = [reader.things_do(seat, names, "die") for seat, names in dead.items()]
    return sentence("In fights among others", deaths) if deaths else ""
