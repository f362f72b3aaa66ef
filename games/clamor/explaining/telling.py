"""A line for each passage, or several for a large combat."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from games.clamor.explaining.combats import combat_texts
from games.clamor.explaining.passages import Passage, of_type, passages
from games.clamor.explaining.results import aimed_at, clauses
from games.clamor.rules import events as ev
from games.clamor.rules.state import BOSS
from games.clamor.rules.view_types import ClamorView
from games.engine.events import CardsDrawn, Event, TurnStarted
from games.engine.explaining.answers import CHORE, CONCERNS_YOU, MAJOR, PLAIN, RecapLine
from games.engine.explaining.lines import drawn, line_of, own_line
from games.engine.explaining.wording import Reader, sentence, series, tally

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
    return [
        replace(line, refs=list(dict.fromkeys(BOSS if ref in bosses else ref for ref in line.refs)))
        for passage in passages(events)
        for line in _lines(passage, reader)
        if line.text
    ]


def _lines(passage: Passage, reader: Reader) -> list[RecapLine]:
    if passage.kind == "alone":
        return [own_line(passage.causes[0], reader)]
    if passage.kind == "combat":
        told = combat_texts(passage, reader)
    else:
        told = [(passage, _WORDINGS[passage.kind](passage, reader))]
    lines = []
    for part, text in told:
        # What a combat cost a player or the boss is kept in a recap as long as its deaths are.
        is_chief = any(isinstance(e, ev.LifeChanged | ev.BossDamaged) for e in part.results)
        weight = _weight(passage if is_chief else part, reader)
        lines.append(line_of(text, part.causes + part.results, weight))
    return sorted(lines, key=lambda line: line.seqs)


def _weight(passage: Passage, reader: Reader) -> int:
    events = passage.causes + passage.results
    if passage.kind in ("bell", "slaying") or of_type(events, ev.CreatureDied):
        return MAJOR
    if any(
        isinstance(event, ev.BossStruck | ev.BehaviourFlipped | ev.PreyChanged) for event in events
    ):
        return CONCERNS_YOU
    if passage.kind == "turn":
        idle = all(isinstance(event, TurnStarted | CardsDrawn) for event in events)
        return CHORE if idle and passage.seat != reader.seat else PLAIN
    parties = [getattr(e, name, -1) for e in events for name in ("seat", "controller", "owner")]
    parties += [a.target.seat for e in of_type(events, ev.AttackersDeclared) for a in e.attacks]
    is_unresolved = isinstance(events[0], ev.SpellCast) and len(passage.causes) == 1
    touches = reader.seat is not None and reader.seat in parties
    return CONCERNS_YOU if touches or is_unresolved else PLAIN


def _turn(passage: Passage, reader: Reader) -> str:
    seat, causes = passage.seat or 0, passage.causes
    draws = [draw for draw in of_type(passage.results, CardsDrawn) if draw.seat == seat]
    played = {
        "play": [event.card.name for event in of_type(causes, ev.SourcePlayed)],
        "cast": [event.card.name for event in of_type(causes, ev.SpellCast)],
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


def _play(passage: Passage, reader: Reader) -> str:
    results = clauses(passage.results, reader)
    match passage.causes[0]:
        case ev.SpellCast() | ev.AbilityActivated() as play:
            verb = "cast" if isinstance(play, ev.SpellCast) else "use"
            aim = f" on {aimed_at(play.targets, reader)}" if play.targets else ""
            cause = f"{reader.does(play.seat, verb)} {play.card.name}{aim}"
        case ev.EquipmentAttached(seat, card, bearer):
            cause = f"{reader.does(seat, 'attach')} {card.name} to {bearer.name}"
        case ev.BehaviourFlipped(boss, card):
            cause, results = f"{boss.name} flips {card.name}", results or ["nothing comes of it"]
        case _:
            assert passage.card is not None
            cause = f"{passage.card.name} resolves"
    if any(event.how == "fizzled" for event in of_type(passage.causes, ev.SpellEnded)):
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


def _bell(passage: Passage, reader: Reader) -> str:
    rung = [
        f"{reader.does(bell.seat, 'ring')} the bell at {bell.threshold} clamor"
        for bell in of_type(passage.causes, ev.BellRung)
    ]
    gone = [
        f"{boss.card.name} withdraws, and leaves no treasure"
        for boss in of_type(passage.causes, ev.BossWithdrew)
    ]
    waiting = [
        f"{reader.whose(bell.seat)} bell waits until the living boss is dead"
        for bell in of_type(passage.causes, ev.BellWaits)
    ]
    come = [
        f"{'the boss ' * bool(boss.card.key)}{boss.card.name} arrives, with {boss.health} health "
        f"and {boss.attack} attack, and will strike {reader.who(boss.ringer)} first"
        + "; it has Aggro, so players cannot attack each other"
        * boss.aggro
        for boss in of_type(passage.causes, ev.BossSpawned)
    ]
    return sentence("".join(rung), gone + come + waiting)


def _slaying(passage: Passage, reader: Reader) -> str:
    told = [
        f"the boss {slain.card.name} dies, and nobody claims it"
        if slain.killer is None
        else f"{reader.does(slain.killer, 'slay')} the boss {slain.card.name}"
        for slain in of_type(passage.causes, ev.BossSlain)
    ]
    found = [
        f"{reader.does(find.seat, 'find')} {'the treasure ' * bool(find.card.key)}{find.card.name}"
        for find in of_type(passage.causes, ev.TreasureFound)
    ]
    return sentence("".join(told), found)


_WORDINGS: dict[str, Callable[[Passage, Reader], str]] = {
    "turn": _turn,
    "spell": _play,
    "use": _play,
    "trigger": _trigger,
    "effect": _effect,
    "bell": _bell,
    "slaying": _slaying,
    "results": lambda passage, reader: sentence("", clauses(passage.results, reader)),
}
