"""The words for a combat: one line, or several short ones if it is large."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from games.clamor.explaining.passages import Passage, of_type
from games.clamor.explaining.results import aimed_at, clauses
from games.clamor.rules import events as ev
from games.engine.events import Event, Face
from games.engine.explaining.wording import LONG_LINE, Reader, agreeing, sentence, tally

_CASUALTIES = (ev.CreatureDamaged, ev.CreatureDied, ev.CardRelocated)


def combat_texts(combat: Passage, reader: Reader) -> list[tuple[Passage, str]]:
    """Each result is in one part: with its block, among other casualties, or with the attack."""

    def is_long(part: Passage) -> bool:
        return len(_text(part, combat, reader)) > LONG_LINE

    if not is_long(combat):
        return [(combat, _text(combat, combat, reader))]
    groups: list[list[Face]] = []
    blocks = (b for event in of_type(combat.causes, ev.BlockersDeclared) for b in event.blocks)
    for attacker in dict.fromkeys(block.attacker for block in blocks):
        if groups and not is_long(_blocks_of(combat, [*groups[-1], attacker])):
            groups[-1].append(attacker)
        else:
            groups.append([attacker])
    parts = [_blocks_of(combat, group) for group in groups]
    told = {event.seq for part in parts for event in part.causes + part.results}
    causes = [event for event in combat.causes if event.seq not in told]
    left = [event for event in combat.results if event.seq not in told]
    parts.append(Passage("combat", results=[e for e in left if isinstance(e, _CASUALTIES)]))
    blows = [event for event in left if not isinstance(event, _CASUALTIES)]
    attack = Passage("combat", causes=causes, results=blows)
    if is_long(attack) and any(e.attacks[1:] for e in of_type(causes, ev.AttackersDeclared)):
        parts += [Passage("combat", causes=causes), Passage("combat", results=blows)]
    else:
        parts.append(attack)
    return [(part, _text(part, combat, reader)) for part in parts if part.causes or part.results]


def _blocks_of(combat: Passage, attackers: Collection[Face]) -> Passage:
    """The blocks of these attackers, and what became of the creatures in them."""
    part, ids = Passage("combat"), {attacker.id for attacker in attackers}
    for event in of_type(combat.causes, ev.BlockersDeclared):
        if blocks := tuple(block for block in event.blocks if block.attacker in attackers):
            part.causes.append(replace(event, blocks=blocks))
            ids |= {block.blocker.id for block in blocks}
    part.results = [e for e in combat.results if isinstance(e, _CASUALTIES) and e.card.id in ids]
    return part


def _text(part: Passage, combat: Passage, reader: Reader) -> str:
    causes, results = [], combat.results
    for event in part.causes:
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
    is_implied = part is not combat and combat.causes
    cause = ", and ".join(causes) or ("" if is_implied else _dealers(part.results))
    return sentence(cause, _blows(part.results, combat, reader))


def _dealers(results: Sequence[Event]) -> str:
    """With no attack in view, the damage may as well be a card's effect."""
    sources = dict.fromkeys(getattr(event, "source", None) for event in results)
    names = [source.name for source in sources if source]
    return f"{tally(names)} {agreeing('deal', plural=len(names) > 1)} damage" if names else ""


def _blows(results: Sequence[Event], combat: Passage, reader: Reader) -> list[str]:
    """Deaths come before mere wounds, and a boss's answer after the damage that it took."""
    told = clauses(results, reader, last=(ev.CreatureDamaged, ev.ClamorChanged))
    bosses = {event.card for event in of_type(results, ev.BossDamaged)}
    back = [blow for blow in of_type(combat.results, ev.CreatureDamaged) if blow.source in bosses]
    # Unless it is the boss's own strike, which a blocker answers.
    if back and any(isinstance(cause, ev.AttackersDeclared) for cause in combat.causes):
        wounded = clauses(of_type(results, ev.BossDamaged), reader)[0]
        each = " on each attacker" * (len(back) > 1)
        told[told.index(wounded)] += f" and hits back for {back[0].amount}{each}"
    is_plain = not any(isinstance(e, ev.TriggerFired | ev.BossTriggered) for e in combat.causes)
    if is_plain and [event.change for event in of_type(results, ev.ClamorChanged)] == [1]:
        told[-1] += ", for an unblocked attack"
    blocked = {b.attacker for e in of_type(combat.causes, ev.BlockersDeclared) for b in e.blocks}
    past = [
        e.change for e in of_type(results, ev.LifeChanged) if e.source in blocked and e.change < 0
    ]
    if is_plain and past:
        told.insert(0, f"Resound carries {-sum(past)} damage past the block")
    return told


def _fronts(event: ev.AttackersDeclared, reader: Reader) -> str:
    return ", and ".join(
        f"{aimed_at([mark], reader)} with "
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
