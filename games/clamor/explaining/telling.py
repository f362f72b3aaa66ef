"""A line for each passage."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from games.clamor.explaining.passages import Passage, passages
from games.clamor.explaining.results import clauses
from games.clamor.rules import events as ev
from games.clamor.rules.state import BOSS
from games.clamor.rules.view_types import ClamorView
from games.engine.events import CardsDrawn, Event, TurnStarted
from games.engine.explaining.answers import CHORE, CONCERNS_YOU, MAJOR, PLAIN, RecapLine
from games.engine.explaining.lines import drawn, line_of, own_line
from games.engine.explaining.wording import Reader, agreeing, sentence, series, tally

E = TypeVar("E", bound=Event)

_OF_THE_BOSS = (
    ev.BossSpawned,
    ev.BossStruck,
    ev.BossDamaged,
    ev.BossChanged,
    ev.BossSlain,
    ev.BossTriggered,
    ev.BossWithdrew,
    ev.PreyChanged,
    ev.StrikeSkipped,
)


def tell(events: Sequence[Event], view: ClamorView, reader: Reader) -> list[RecapLine]:
    bosses = {f"card:{event.card.id}" for event in events if isinstance(event, _OF_THE_BOSS)}
    bosses |= {f"card:{view.boss.id}"} if view.boss else set()
    lines = []
    for passage in passages(events):
        if passage.kind == "alone":
            line = own_line(passage.causes[0], reader)
        else:
            text = _WORDINGS[passage.kind](passage, reader)
            line = line_of(text, passage.causes + passage.results, _weight(passage, reader))
        if line.text:
            refs = dict.fromkeys(BOSS if ref in bosses else ref for ref in line.refs)
            lines.append(replace(line, refs=list(refs)))
    return lines


def _weight(passage: Passage, reader: Reader) -> int:
    events = passage.causes + passage.results
    if passage.kind in ("bell", "slaying") or _all(events, ev.CreatureDied):
        return MAJOR
    if any(
        isinstance(event, ev.BossStruck | ev.BehaviourFlipped | ev.PreyChanged) for event in events
    ):
        return CONCERNS_YOU
    if passage.kind == "turn":
        idle = all(isinstance(event, TurnStarted | CardsDrawn) for event in events)
        return CHORE if idle and passage.seat != reader.seat else PLAIN
    parties = [getattr(e, name, -1) for e in events for name in ("seat", "controller", "owner")]
    parties += [a.target.seat for e in _all(events, ev.AttackersDeclared) for a in e.attacks]
    is_unresolved = isinstance(events[0], ev.SpellCast) and len(passage.causes) == 1
    touches = reader.seat is not None and reader.seat in parties
    return CONCERNS_YOU if touches or is_unresolved else PLAIN


def _all(events: Sequence[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _turn(passage: Passage, reader: Reader) -> str:
    seat, causes = passage.seat or 0, passage.causes
    draws = [draw for draw in _all(passage.results, CardsDrawn) if draw.seat == seat]
    played = {
        "play": [event.card.name for event in _all(causes, ev.SourcePlayed)],
        "cast": [event.card.name for event in _all(causes, ev.SpellCast)],
    }
    deeds = [f"{reader.verb(seat, v)} {tally(names)}" for v, names in played.items() if names]
    if draws and (seat == reader.seat or not deeds):
        deeds.insert(0, f"{reader.verb(seat, 'draw')} {drawn(draws)}")
    told = [f"{reader.who(seat)} {series(deeds)}"] if deeds else []
    told += clauses([event for event in passage.results if event not in draws], reader)
    start = causes[0]
    if not isinstance(start, TurnStarted):
        return sentence("", told)
    mine = seat == reader.seat or not deeds
    return sentence(f"Round {start.round}" + f", {reader.whose(seat)} turn" * mine, told)


def _marks(marks: Sequence[ev.Mark], reader: Reader) -> str:
    def name(mark: ev.Mark) -> str:
        if mark.card is None:
            return reader.who(mark.seat or 0)
        whose = "" if mark.controller is None else f"{reader.whose(mark.controller)} "
        return whose + mark.card.name

    return series(dict.fromkeys(map(name, marks)))


def _play(passage: Passage, reader: Reader) -> str:
    results = clauses(passage.results, reader)
    match passage.causes[0]:
        case ev.SpellCast() | ev.AbilityActivated() as play:
            verb = "cast" if isinstance(play, ev.SpellCast) else "use"
            aim = f" on {_marks(play.targets, reader)}" if play.targets else ""
            cause = f"{reader.does(play.seat, verb)} {play.card.name}{aim}"
        case ev.EquipmentAttached(seat, card, bearer):
            cause = f"{reader.does(seat, 'attach')} {card.name} to {bearer.name}"
        case ev.BehaviourFlipped(boss, card):
            cause, results = f"{boss.name} flips {card.name}", results or ["nothing comes of it"]
        case _:
            assert passage.card is not None
            cause = f"{passage.card.name} resolves"
    if any(event.how == "fizzled" for event in _all(passage.causes, ev.SpellEnded)):
        results.append("it has no target left, and does nothing")
    return sentence(cause, results)


def _trigger(passage: Passage, reader: Reader) -> str:
    """One that came to nothing is no news."""
    assert passage.card is not None
    times = f" {len(passage.causes)} times" * (len(passage.causes) > 1)
    whose = "the boss" if passage.seat is None else reader.whose(passage.seat)
    told = clauses(passage.results, reader)
    return sentence(f"{whose} {passage.card.name} triggers{times}", told) if told else ""


def _effect(passage: Passage, reader: Reader) -> str:
    assert passage.card is not None
    told = clauses(passage.results, reader)
    cause = reader.things_do(passage.seat or 0, [passage.card.name], "take effect")
    return sentence(cause, told) if told else ""


def _combat(passage: Passage, reader: Reader) -> str:
    causes, results = [], passage.results
    for event in passage.causes:
        if isinstance(event, ev.AttackersDeclared):
            causes.append(f"{reader.does(event.seat, 'attack')} {_fronts(event, reader)}")
        elif isinstance(event, ev.BossStruck):
            causes.append(f"{event.card.name} strikes at {reader.who(event.seat)}")
            if not results:
                causes[-1] += f" for {event.attack}"
        elif isinstance(event, ev.BlockersDeclared):
            if event.blocks or event.unable or not results:
                causes.append(_blocks(event, reader))
            elif not causes:
                # These words also suit a preview, which only supposes it.
                is_own = event.seat == reader.seat
                supposed = f"With no block from {reader.who(event.seat)}"
                causes.append(_blocks(event, reader) if is_own else supposed)
    return sentence(", and ".join(causes) or _dealers(results), _blows(passage, reader))


def _dealers(results: Sequence[Event]) -> str:
    """With no attack in view, the damage may as well be a card's effect."""
    sources = dict.fromkeys(getattr(event, "source", None) for event in results)
    names = [source.name for source in sources if source]
    return f"{tally(names)} {agreeing('deal', plural=len(names) > 1)} damage" if names else ""


def _blows(combat: Passage, reader: Reader) -> list[str]:
    """Deaths come before mere wounds, and a boss's answer after the damage that it took."""
    results = combat.results
    told = clauses(results, reader, last=(ev.CreatureDamaged, ev.ClamorChanged))
    bosses = {event.card for event in _all(results, ev.BossDamaged)}
    back = [blow for blow in _all(results, ev.CreatureDamaged) if blow.source in bosses]
    # Unless it is the boss's own strike, which a blocker answers.
    if back and any(isinstance(cause, ev.AttackersDeclared) for cause in combat.causes):
        wounded = clauses(_all(results, ev.BossDamaged), reader)[0]
        each = " on each attacker" * (len(back) > 1)
        told[told.index(wounded)] += f" and hits back for {back[0].amount}{each}"
    is_plain = not any(isinstance(e, ev.TriggerFired | ev.BossTriggered) for e in combat.causes)
    if is_plain and [event.change for event in _all(results, ev.ClamorChanged)] == [1]:
        told[-1] += ", for an unblocked attack"
    blocked = {b.attacker for e in _all(combat.causes, ev.BlockersDeclared) for b in e.blocks}
    past = [e.change for e in _all(results, ev.LifeChanged) if e.source in blocked and e.change < 0]
    if is_plain and past:
        told.insert(0, f"Resound carries {-sum(past)} damage past the block")
    return told


def _fronts(event: ev.AttackersDeclared, reader: Reader) -> str:
    return ", and ".join(
        f"{_marks([mark], reader)} with "
        + tally(attack.attacker.name for attack in event.attacks if attack.target == mark)
        for mark in dict.fromkeys(attack.target for attack in event.attacks)
    )


def _blocks(event: ev.BlockersDeclared, reader: Reader) -> str:
    if event.unable == "tapped":
        return f"{reader.whose(event.seat)} creatures are tapped, so none can block"
    if event.unable:
        return f"none of {reader.whose(event.seat)} untapped creatures is able to block"
    if not event.blocks:
        return reader.does(event.seat, "do not block")
    pairs = [
        f"{attacker.name} with "
        + tally(block.blocker.name for block in event.blocks if block.attacker == attacker)
        for attacker in dict.fromkeys(block.attacker for block in event.blocks)
    ]
    counts = {pair: pairs.count(pair) for pair in pairs}
    told = ", and ".join(pair + f" ({n} times)" * (n > 1) for pair, n in counts.items())
    return f"{reader.does(event.seat, 'block')} {told}"


def _bell(passage: Passage, reader: Reader) -> str:
    rung = [
        f"{reader.does(bell.seat, 'ring')} the bell at {bell.threshold} clamor"
        for bell in _all(passage.causes, ev.BellRung)
    ]
    gone = [
        f"{boss.card.name} withdraws, and leaves no treasure"
        for boss in _all(passage.causes, ev.BossWithdrew)
    ]
    waiting = [
        f"{reader.whose(bell.seat)} bell waits until the living boss is dead"
        for bell in _all(passage.causes, ev.BellWaits)
    ]
    come = [
        f"{'the boss ' * bool(boss.card.key)}{boss.card.name} arrives, with {boss.health} health "
        f"and {boss.attack} attack, and will strike {reader.who(boss.ringer)} first"
        + "; it has Aggro, so players cannot attack each other"
        * boss.aggro
        for boss in _all(passage.causes, ev.BossSpawned)
    ]
    return sentence("".join(rung), gone + come + waiting)


def _slaying(passage: Passage, reader: Reader) -> str:
    told = [
        f"the boss {slain.card.name} dies, and nobody claims it"
        if slain.killer is None
        else f"{reader.does(slain.killer, 'slay')} the boss {slain.card.name}"
        for slain in _all(passage.causes, ev.BossSlain)
    ]
    found = [
        f"{reader.does(find.seat, 'find')} {'the treasure ' * bool(find.card.key)}{find.card.name}"
        for find in _all(passage.causes, ev.TreasureFound)
    ]
    return sentence("".join(told), found)


_WORDINGS: dict[str, Callable[[Passage, Reader], str]] = {
    "turn": _turn,
    "spell": _play,
    "use": _play,
    "trigger": _trigger,
    "effect": _effect,
    "combat": _combat,
    "bell": _bell,
    "slaying": _slaying,
    "results": lambda passage, reader: sentence("", clauses(passage.results, reader)),
}
