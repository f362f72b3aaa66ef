"""What a player may target, and which targets are still legal."""

from collections.abc import Sequence

from msgspec.structs import replace

from decks.clamor.language import script as s
from games.clamor.rules import selecting, stats
from games.clamor.rules.events import Mark
from games.clamor.rules.state import (
    Aim,
    Frame,
    Permanent,
    Player,
    Ref,
    Spell,
    Thing,
    controller_of,
    ref_to,
    reference,
)
from games.clamor.rules.table import Table

_WARDS = frozenset({"hexproof", "untargetable"})


def candidates(table: Table, target: s.ScriptTarget, frame: Frame) -> list[Thing]:
    found = selecting.matching(table, target.among, frame)
    traits = target.among.traits
    if traits and traits[-1].any_of[1:] and target.among.zone == "battlefield":
        found.sort(key=lambda t: not (isinstance(t, Permanent) and table.cards[t.key].is_creature))
    if not _WARDS.isdisjoint(table.compiled.words):
        found = [thing for thing in found if not _is_warded(table, thing, frame.you)]
    if "targeted_by" in table.compiled.bans and table.cards[frame.key].one_shot:
        spell = Spell(0, frame.key, frame.you, frame.you)
        found = [thing for thing in found if not stats.banned(table, thing, "targeted_by", spell)]
    return found


def _is_warded(table: Table, thing: Thing, seat: int) -> bool:
    words = stats.keywords_of(table, thing)
    return "untargetable" in words or ("hexproof" in words and controller_of(thing) != seat)


def still_legal(table: Table, frame: Frame, aims: Sequence[Aim]) -> tuple[Ref, ...]:
    """The chosen targets that could be chosen now."""
    line = table.line(frame)
    legal: tuple[Ref, ...] = ()
    for slot in dict.fromkeys(aim.slot for aim in aims):
        found = candidates(
            table,
            line.targets[slot],
            replace(frame, targets=legal) if legal or frame.targets else frame,
        )
        offered = {reference(thing): thing for thing in found}
        for aim in aims:
            if aim.slot == slot and aim.target in offered:
                legal += (ref_to(offered[aim.target], aim.share, slot),)
    return legal


def spell_frame(table: Table, spell: Spell) -> Frame | None:
    """An Action or a Reaction as it would resolve now."""
    if (line := table.cards[spell.key].spell) is None:
        return None
    frame = Frame(spell.key, spell.id, spell.controller, line, x=spell.x, modes=spell.modes)
    frame.targets = still_legal(table, frame, spell.aims) if spell.aims else ()
    frame.paid = spell.paid
    return frame


def aimed_at(table: Table, frame: Frame | None) -> list[tuple[Thing, int | None]]:
    """Each target that is left, with its share of any divided damage."""
    if frame is None or not frame.targets:
        return []
    divided = table.cards[frame.key].plans[frame.line].divided
    found = [(selecting.find(table, ref), ref) for ref in frame.targets]
    return [(thing, ref.share if ref.slot in divided else None) for thing, ref in found if thing]


def marks(table: Table, frame: Frame | None) -> tuple[Mark, ...]:
    return tuple(mark(table, thing, share) for thing, share in aimed_at(table, frame))


def mark(table: Table, thing: Thing, damage: int | None = None) -> Mark:
    if isinstance(thing, Player):
        return Mark(thing.seat, None, damage)
    return Mark(None, table.face(thing), damage, controller_of(thing))
