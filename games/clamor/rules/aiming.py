"""Picking modes and targets, for a casting, an ability or a trigger."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from decks.clamor.language.ability_text import Sentences
from games.clamor.rules import labels, selecting, targets
from games.clamor.rules.cards import CompiledCard
from games.clamor.rules.state import Aim, Draft, Frame, Thing, controller_of, ref_to, reference
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt

Question = Callable[[], Prompt]
"""Worded only when it is put, since a move needs to know no more than that there is one."""

_KINDLY = {"heal", "untap", "draw", "gain_life", "ramp", "lower_clamor", "fall_back", "attach"}
_KINDLY |= {"to_battlefield", "to_battlefield_tapped", "to_owner", "duplicate", "search"}
_KINDLY |= {"equip", "lose_scars", "find_treasure", "to_recovery"}
AMONG = "among:"
"""Begins an option that picks the few targets among which damage is then divided."""
_HINDRANCES = {"cannot_block", "cannot_attack", "must_attack", "stays_tapped", "silenced"}


def is_kindly(step: s.Operation, zone: str = "battlefield") -> bool:
    """Whether a player would rather have this done to their own things."""
    match step:
        case s.ScriptChange():
            gain = step.power.number + step.toughness.number
            return gain >= 0 and _HINDRANCES.isdisjoint(step.keywords) and not step.loses
        case s.ScriptCounters():
            return step.counter.startswith("-") == step.remove
        case s.ScriptAct(verb="to_hand" | "to_top" | "choose"):
            return zone in ("graveyard", "seen", "deck")
        case s.ScriptAct():
            return step.verb in _KINDLY
    return isinstance(step, s.ScriptCreate | s.ScriptShield | s.ScriptFight)


@lru_cache(maxsize=2048)
def _helps_its_target(printed: CompiledCard, place: int, slot: int) -> bool:
    line = printed.lines[place]
    assert isinstance(line, s.Resolving)
    steps = shorthand.within(line.steps, s.Operation)
    first = next((t for t in steps if slot in shorthand.slots_in(getattr(t, "to", None))), None)
    return first is not None and is_kindly(first, line.targets[slot].among.zone)


def can_aim(table: Table, frame: Frame) -> bool:
    """Whether there are targets enough for the line, or for enough of its modes."""
    plan = table.cards[frame.key].plans[frame.line]
    if plan.modes:
        return len(_open_modes(table, frame)) >= table.line(frame).fewest_modes
    return _can_fill(table, frame, plan.slots)


def _can_fill(table: Table, frame: Frame, slots: Sequence[int]) -> bool:
    wanted = table.line(frame).targets
    for place, slot in enumerate(slots):
        if not wanted[slot].fewest:
            continue
        among = wanted[slot].among
        if (
            among.players
            and not (among.whose or among.bounds)
            and wanted[slot].fewest == len(slots) == 1
        ):
            return True
        found = _candidates(table, frame, slot)
        if len(found) < wanted[slot].fewest:
            return False
        if slots[1:] and any(wanted[later].among.other for later in slots[place + 1 :]):
            tries = (replace(frame, targets=(*frame.targets, ref_to(t, 1, slot))) for t in found)
            return any(_can_fill(table, each, slots[place + 1 :]) for each in tries)
    return True


def _candidates(table: Table, frame: Frame, slot: int) -> list[Thing]:
    found = targets.candidates(table, table.line(frame).targets[slot], frame)
    if table.cards[frame.key].plans[frame.line].spends_itself:
        return [thing for thing in found if reference(thing) != f"card:{frame.card}"]
    return found


def _open_modes(table: Table, frame: Frame) -> list[int]:
    modes = table.cards[frame.key].plans[frame.line].modes
    return [place for place, slots in enumerate(modes) if _can_fill(table, frame, slots)]


def advance(table: Table, frame: Frame, draft: Draft) -> tuple[Draft, Question | None]:
    """Settle whatever has one possible answer, and give the first question that has more."""
    plan, line = table.cards[frame.key].plans[frame.line], table.line(frame)
    if plan.modes and not draft.modes:
        if len(modes := _open_modes(table, frame)) > line.fewest_modes:
            return draft, partial(_mode_prompt, table, frame, modes)
        draft = replace(draft, modes=tuple(modes))
    slots = (
        [slot for mode in draft.modes for slot in plan.modes[mode]] if plan.modes else plan.slots
    )
    for slot in slots:
        listed = [aim.target for aim in draft.aims if aim.slot == slot and not aim.share]
        if slot in draft.slots or (not listed and any(aim.slot == slot for aim in draft.aims)):
            continue
        aimed = frame
        if draft.aims:
            settled = [aim for aim in draft.aims if aim.share]
            aimed = replace(frame, targets=targets.still_legal(table, frame, settled))
        found, target = _candidates(table, aimed, slot), line.targets[slot]
        divided = shorthand.divided_in(line.steps, slot) if slot in plan.divided else None
        points = selecting.amount_of(table, divided, aimed) if divided else 0
        if listed:
            found = [thing for thing in found if reference(thing) in listed]
            if len(found) <= 1:
                draft = replace(draft, aims=tuple(aim for aim in draft.aims if aim.share))
        if len(found) > target.fewest and (points > 0 or not divided):
            question = partial(_target_prompt, table, frame, slot, found, points)
            return replace(draft, asking=slot), question
        aims = [Aim(reference(thing), max(1, points), slot) for thing in found]
        aims = [] if divided and points <= 0 else aims
        draft = replace(draft, aims=(*draft.aims, *aims), slots=(*draft.slots, slot))
    return draft, None


def answer(table: Table, frame: Frame, draft: Draft, picked: list[Option]) -> Draft:
    """The draft is as `advance` left it."""
    if table.cards[frame.key].plans[frame.line].modes and not draft.modes:
        return replace(draft, modes=tuple(sorted(option.amount or 0 for option in picked)))
    shares = Counter(option.target or "" for option in picked)
    if picked and picked[0].id.startswith(AMONG):
        return replace(draft, aims=(*draft.aims, *(Aim(aim, 0, draft.asking) for aim in shares)))
    aims = [aim for aim in draft.aims if aim.share]
    aims += [Aim(target, share, draft.asking) for target, share in shares.items()]
    return replace(draft, aims=tuple(aims), slots=(*draft.slots, draft.asking))


def _mode_prompt(table: Table, frame: Frame, modes: list[int]) -> Prompt:
    printed, line = table.cards[frame.key], table.line(frame)
    say = Sentences(printed.kind, table.compiled.cards, line.targets)
    texts = [say.text((step,))[:-1] for step in line.steps]
    options = [Option(f"mode:{mode}", texts[mode], "mode", amount=mode) for mode in modes]
    fewest, most = line.fewest_modes, min(line.most_modes, len(modes))
    default = tuple(option.id for option in options[:fewest])
    text = f"Choose what {printed.name} does."
    return Prompt(frame.you, "choose", text, options, default, fewest, most)


def _target_prompt(
    table: Table, frame: Frame, slot: int, found: list[Thing], divided: int
) -> Prompt:
    seat, line, name = frame.you, table.line(frame), table.cards[frame.key].name
    target, names = line.targets[slot], labels.name_all(table, found, owned=True)
    narrowing = min(divided, len(found)) > target.most
    divided, pick = (0, AMONG) if narrowing else (divided, "target:")
    verb = "Deal 1 to" if divided else "Target"
    options = [
        Option(f"{pick}{aim}", f"{verb} {label}", "target", target=aim, max_times=divided or 1)
        for aim, label in zip(
            map(reference, found), labels.numbered(names) if divided else names, strict=True
        )
    ]
    # A player who runs out of time should not shoot their own side, or strengthen the other.
    kindly = _helps_its_target(table.cards[frame.key], frame.line, slot)
    apt = [o for o, t in zip(options, found, strict=True) if (controller_of(t) == seat) == kindly]
    if divided:
        text = f"Divide {name}'s {divided} damage: pick a target once for each point."
        return Prompt(
            seat, "divide", text, options, ((apt or options)[0].id,) * divided, divided, divided
        )
    ranked = list(dict.fromkeys([option.id for option in apt + options]))
    default = tuple(ranked[: max(target.fewest, bool(apt))])
    most = min(target.most, len(options))
    wanted = f"{'up to ' * (target.fewest < most)}{most} targets" if most > 1 else "a target"
    if len(line.targets) > 1:
        noun = Sentences("", {}, line.targets).noun(replace(target.among, whose=None))
        wanted += f" ({noun}, {slot + 1} of {len(line.targets)})"
    return Prompt(
        seat, "target", f"Choose {wanted} for {name}.", options, default, target.fewest, most
    )
