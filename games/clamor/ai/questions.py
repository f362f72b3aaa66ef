"""The ways in which a card that a prompt names could be part-way through resolving."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from games.clamor.rules import aiming, choosing, selecting, stats, targets
from games.clamor.rules.cards import CompiledCard
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import (
    ClamorState,
    Draft,
    Frame,
    Held,
    Permanent,
    Placed,
    Spell,
    Thing,
    controller_of,
    ref_to,
)
from games.clamor.rules.table import Table
from games.engine.prompts import Prompt

Todo = tuple[tuple[int, int | None], ...]

_SEEN = " You see "
MOST_X = 10


def asking(
    rules: ClamorRules, state: ClamorState, prompt: Prompt, random: Random
) -> Iterator[ClamorState]:
    """First with nothing that a frame refers to, then with each thing in sight, and each X."""
    table, named = rules.table(state), prompt.text.partition(_SEEN)[0]
    keys = [key for key, card in table.cards.items() if card.name in named]
    keys.sort(key=lambda key: -len(table.cards[key].name))
    frames = [frame for key in keys for frame in _frames(table, key, prompt.seat)]
    things: list[Thing] = [*state.permanents, *table.living(0), *state.stack]
    things += [player.graveyard[-1] for player in state.players if player.graveyard]
    random.shuffle(things)
    guesses = [(None, prompt.max), *product(things, [prompt.max]), *product([None], range(MOST_X))]
    for (thing, size), frame in product(guesses, frames):
        for paused in _pauses(table, _about(frame, thing, size), prompt, thing):
            guess = state.clone()
            guess.frames, guess.asked = [paused], prompt.seat
            guess.last_id += bool(paused.spell)
            if _asks(rules.table(guess), paused, prompt, random):
                guess.agenda = _agenda(guess, table.cards[paused.key].lines[paused.line])
                yield guess


def _frames(table: Table, key: str, seat: int) -> Iterator[Frame]:
    """Each line of the card, for each place in which the card could be."""
    state, printed = table.state, table.cards[key]
    places = [stats.frame_of(card) for card in stats.in_play(table) if card.key == key]
    places.sort(key=lambda frame: (frame.you != seat, -(frame.card or 0)))
    for player in table.living(seat):
        elsewhere: list[Permanent | Placed] = [*player.sources, *player.graveyard, *state.exile]
        gone = [card for card in elsewhere if card.key == key]
        source = ref_to(gone[-1]) if gone and not printed.one_shot else None
        frame = Frame(key, source.id if source else None, player.seat, source=source)
        if printed.kind in ("behaviour", "boss"):
            frame.by_boss, frame.source = True, ref_to(state.boss) if state.boss else None
        elif printed.kind in ("action", "reaction"):
            frame.card = state.last_id + 1
            frame.spell = Spell(frame.card, key, player.seat, player.seat)
        places.append(frame)
    for frame, (place, line) in product(places, enumerate(printed.lines)):
        if isinstance(line, s.Resolving | s.ScriptEntry):
            yield replace(frame, line=place, begun=True, entering=isinstance(line, s.ScriptEntry))


def _about(frame: Frame, thing: Thing | None, size: int) -> Frame:
    frame = replace(frame, x=size, amount=size)
    if thing:
        ref = ref_to(thing)
        frame.that, frame.other, frame.player = ref, ref, controller_of(thing)
        frame.result = frame.paid = (ref,)
    return frame


def _pauses(table: Table, frame: Frame, prompt: Prompt, thing: Thing | None) -> Iterator[Frame]:
    """The frame as it takes aim, or at each step that can ask."""
    printed = table.cards[frame.key]
    plan, line = printed.plans[frame.line], printed.lines[frame.line]
    assert isinstance(line, s.Resolving | s.ScriptEntry)
    if prompt.options[0].verb in ("target", "mode"):
        # A spell takes aim as it resolves only if it is a copy, which leaves no card behind.
        if isinstance(line, s.ScriptTrigger | s.ScriptSpell) and frame.you == prompt.seat:
            for modes in ((), *((mode,) for mode in range(len(plan.modes)))):
                for draft in _drafts(table, frame, Draft("aim", modes=modes), prompt):
                    yield replace(frame, draft=draft, todo=plan.todo, spell=None)
        return
    if plan.slots:
        *_, draft = _drafts(table, frame, Draft("aim"), prompt)
        aims = targets.still_legal(table, frame, draft.aims)
        frame.targets = tuple(ref_to(thing, 1, slot) for slot in plan.slots) if thing else aims
    for todo in _todos(printed, line.steps, (), None, prompt.seat):
        paused = replace(frame, todo=todo, actor=todo[0][1])
        if paused.chooser == prompt.seat:
            yield paused


def _drafts(table: Table, frame: Frame, draft: Draft, prompt: Prompt) -> Iterator[Draft]:
    """At each question about modes and targets, answered by default, and after the last."""
    while True:
        draft, question = aiming.advance(table, frame, draft)
        yield draft
        if question is None:
            return
        asked = question()
        options = {option.id: option for option in asked.options}
        picks = narrowed(asked, prompt) or asked.default
        draft = aiming.answer(table, frame, draft, [options[pick] for pick in picks])


def narrowed(earlier: Prompt, prompt: Prompt) -> list[str]:
    """If `earlier` picks the targets among which `prompt` divides damage, what was picked."""
    aims = {option.target for option in prompt.options if prompt.kind == "divide"}
    picks = [o.id for o in earlier.options if o.id.startswith(aiming.AMONG) and o.target in aims]
    return picks if earlier.min <= len(picks) <= earlier.max else []


def _todos(
    printed: CompiledCard, steps: Sequence[s.Step], after: Todo, actor: int | None, seat: int
) -> Iterator[Todo]:
    """What is left to do at each step that can ask, that step first."""
    todo = (*((printed.places[id(step)], actor) for step in steps), *after)
    for at, step in enumerate(steps):
        if todo[at][0] in printed.asking:
            yield todo[at:]
        rest = () if isinstance(step, s.ScriptLater | s.ScriptWatch) else todo[at + 1 :]
        taken = getattr(step, "steps", ()) + getattr(step, "then", ())
        doer = seat if isinstance(step, s.ScriptBy) else actor
        for branch in (taken, getattr(step, "otherwise", ())):
            yield from _todos(printed, branch, rest, doer, seat)


def _asks(table: Table, frame: Frame, prompt: Prompt, random: Random) -> bool:
    """Put the cards that the prompt shows where the step looks. Says whether it then asks."""
    if frame.draft:
        return aiming.advance(table, frame, frame.draft)[1] is not None
    step = table.cards[frame.key].steps[frame.todo[0][0]]
    pick = shorthand.chosen_in(step)
    if isinstance(step, s.ScriptMay):
        for offered in filter(None, map(shorthand.chosen_in, step.steps)):
            if offered.among.zone == "seen":
                _hold(table, prompt)
                _hold_enough(table, frame, offered, random)
    elif pick and pick.among.zone == "seen":
        _hold(table, prompt)
    elif pick and pick.among.zone in ("hand", "deck"):
        _stock(table, frame, pick.among, prompt, random)
    return isinstance(choosing.question(table, frame, step), Prompt)


def _hold(table: Table, prompt: Prompt) -> None:
    """The prompt's text names the cards that are being looked at, and its options give some ids."""
    state, left = table.state, prompt.text.partition(_SEEN)[2]
    offered = [(int(n), o.key) for o in prompt.options if (n := o.id.partition(":")[2]).isdigit()]
    state.last_id = max([state.last_id, *(number for number, _ in offered)])
    by_length = sorted(table.cards.items(), key=lambda card: -len(card[1].name))
    while key := next((key for key, card in by_length if left.startswith(card.name)), None):
        number = offered.pop(0)[0] if offered and offered[0][1] == key else state.new_id()
        state.held += (Held(number, key, prompt.seat, "deck", (prompt.seat,)),)
        left = left.removeprefix(table.cards[key].name).removeprefix(", ").removeprefix(" and ")


def _hold_enough(table: Table, frame: Frame, pick: s.ScriptPick, random: Random) -> None:
    """An offer to pick from cards that it does not name means that there are some that fit."""
    state, seat = table.state, frame.chooser
    if not state.held:
        cards = [Held(0, key, seat, "deck", (seat,)) for key in table.cards]
        fit = [card for card in cards if selecting.passes(table, card, pick.among, frame)]
        drawn = random.sample(fit, min(len(fit), pick.count))
        state.held = tuple(replace(card, id=state.new_id()) for card in drawn)


def _stock(
    table: Table, frame: Frame, among: s.ScriptFilter, prompt: Prompt, random: Random
) -> None:
    """Make a deck, or another player's hand, hold just the offered cards of those that fit."""
    seats = selecting.seats_of(table, among.whose, frame) or table.state.living()
    owner = table.state.players[seats[0]]
    if among.zone == "hand" and owner.seat == prompt.seat:
        return
    pile = owner.deck if among.zone == "deck" else owner.hand
    known = owner.bottomed if among.zone == "deck" else 0

    def fits(key: str) -> bool:
        return selecting.passes(table, Held(0, key, owner.seat, among.zone), among, frame)

    cards = [o.key for o in prompt.options if o.key for _ in range(o.max_times)]
    for key in pile[:known]:
        if key in cards:
            cards.remove(key)
    others = [key for key in pile[known:] if not fits(key)]
    spare = others or [key for key in table.state.players[prompt.seat].deck if not fits(key)]
    spare = spare or [key for key in table.cards if not fits(key)]
    cards += others + random.choices(spare, k=len(pile) if spare else 0)
    cards = cards[: len(pile) - known]
    if len(cards) == len(pile) - known:
        random.shuffle(cards)
        pile[known:] = cards


def _agenda(state: ClamorState, line: s.Line) -> tuple[tuple[str, int], ...]:
    """What the line has interrupted, as far as its own trigger tells."""
    when, you = set(getattr(line, "when", ())), state.frames[0].you
    if state.stack and when & {"casts", "is_targeted"}:
        return (("after_cast", state.stack[-1].controller),)
    if isinstance(line, s.ScriptAbility):
        return (("after_use", you),)
    if state.attacks and when & {"attacks", "declares_attack", "blocks", "is_blocked"}:
        return (("combat_window", state.active),)
    if "combat_starts" in when and state.phase == "first_main":
        return (("choose_attackers", state.active),)
    if "turn_starts" in when and state.phase == "first_main":
        return (("draw", state.active),)
    return ()
