"""The choices that a step asks for. Whether anyone is asked depends on public facts only."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from decks.clamor.language.ability_text import Sentences, involved_in
from games.clamor.rules import aiming, hidden, labels, mana, selecting
from games.clamor.rules.cards import Price
from games.clamor.rules.state import (
    Frame,
    Held,
    LivingBoss,
    Permanent,
    Player,
    Thing,
    controller_of,
    reference,
)
from games.clamor.rules.table import Table
from games.engine.events import listed
from games.engine.prompts import Option, Prompt

YES, NO, NOTHING = "yes", "no", "nothing"
MOST_X = 30
_HIDDEN = ("hand", "deck", "seen")


def question(table: Table, frame: Frame, step: s.Step) -> Prompt | tuple[str, ...]:
    """What the step asks, or the answer if there is plainly just one."""
    if isinstance(step, s.ScriptMay):
        return _offer(table, frame, step)
    if isinstance(step, s.ScriptAct) and step.verb == "pick_number":
        most = min(MOST_X, selecting.amount_of(table, step.amount, frame))
        return x_prompt(table, frame.chooser, frame.key, range(most + 1)) if most > 0 else ("x:0",)
    pick = shorthand.chosen_in(step)
    assert pick is not None
    found, among = candidates(table, frame, step), pick.among
    verb = "sacrifice" if getattr(step, "verb", "") == "sacrifice" else "choose"
    options = _options(table, found, verb, frame.chooser)
    secret = among.zone in _HIDDEN and bool(among.traits or among.bounds)
    optional = pick.up_to or among.zone == "deck"
    plain = not found or (len(found) <= pick.count and not optional)
    plain &= not (pick.ordered and options[1:])
    if plain and not (secret and _zone_is_stocked(table, frame, among)):
        return tuple(option.id for option in options for _ in range(option.max_times))
    most = min(pick.count, len(found))
    text = _asking(table, frame, step, verb)
    if not found:
        nothing = [Option(NOTHING, "There is nothing to choose", "choose")]
        return Prompt(frame.chooser, "choose", text, nothing, (NOTHING,))
    kindly = aiming.is_kindly(step, among.zone)
    ranked = sorted(found, key=lambda thing: _reluctance(table, thing, frame.chooser, kindly))
    welcome = [thing for thing in ranked if (controller_of(thing) == frame.chooser) == kindly]
    default = tuple(id_of(thing, verb) for thing in (welcome if optional else ranked)[:most])
    return Prompt(frame.chooser, verb, text, options, default, 0 if optional else most, most)


def x_prompt(table: Table, seat: int, key: str, values: Sequence[int]) -> Prompt:
    options = [Option(f"x:{x}", f"X is {x}", "amount", amount=x) for x in values]
    text = f"Choose X for {table.cards[key].name}."
    return Prompt(seat, "choose", text, options, (options[-1].id,))


def candidates(table: Table, frame: Frame, step: s.Step) -> list[Thing]:
    pick = shorthand.chosen_in(step)
    assert pick is not None
    found = selecting.matching(table, pick.among, frame, frame.chooser)
    if frame.in_hand and (own := Held(0, frame.key, frame.you, "hand")) in found:
        found.remove(own)
    return found


def chosen(table: Table, frame: Frame, step: s.Step, answer: Sequence[str]) -> list[Thing]:
    """The things that an answer names. Those from a hand or a deck are lifted out of it."""
    verb = answer[0].partition(":")[0] if answer else ""
    offered = {id_of(thing, verb): thing for thing in candidates(table, frame, step)}
    picked = [offered[pick] for pick in answer if pick in offered]
    return [hidden.lift(table, t, frame.chooser) if isinstance(t, Held) else t for t in picked]


def can_do(table: Table, frame: Frame, step: s.Step) -> bool:
    """Whether a step that is a price can be paid in full."""
    player = table.state.players[frame.chooser]
    if isinstance(step, s.ScriptPay):
        return step.life < player.life and mana.can_pay(
            Price.of(step.mana), mana.untapped(table, player)
        )
    if pick := shorthand.chosen_in(step):
        return (
            pick.up_to
            or pick.ordered
            or pick.among.zone == "deck"
            or len(candidates(table, frame, step)) >= pick.count
        )
    if not isinstance(step, s.ScriptAct | s.ScriptCounters):
        return True
    things, amount = (
        selecting.select(table, step.to, frame),
        selecting.amount_of(table, step.amount, frame),
    )
    if isinstance(step, s.ScriptCounters):
        held = [selecting.stat_of(table, {}, thing, "counters", step.counter) for thing in things]
        return not step.remove or min(held, default=0) >= amount
    if step.verb == "tap":
        return any(isinstance(thing, Permanent) and not thing.tapped for thing in things)
    if step.verb == "sacrifice":
        return any(isinstance(thing, Permanent) for thing in things)
    stock = {"discard_at_random": len(player.hand) - frame.in_hand, "lower_clamor": player.clamor}
    return player not in things or stock.get(step.verb, amount) >= amount


def _offer(table: Table, frame: Frame, may: s.ScriptMay) -> Prompt | tuple[str, ...]:
    first = may.steps[0]
    possible, pick = can_do(table, frame, first), shorthand.chosen_in(first)
    secret = pick and pick.among.zone in _HIDDEN and (pick.among.traits or pick.among.bounds)
    if may.forced or not (
        possible or (secret and pick and _zone_is_stocked(table, frame, pick.among))
    ):
        return (YES if possible else NO,)
    say = _sentences(table, frame)
    deed = say.clause(may.steps).removeprefix("you ").removeprefix("they ")
    options = [Option(YES, f"Yes: {deed}", "accept")] * possible + [Option(NO, "No", "decline")]
    text = f"{table.cards[frame.key].name}: do you {deed}?"
    text += f" If you do, {say.clause(may.then)}." if may.then else ""
    text += f" If not, {say.clause(may.otherwise)}." if may.otherwise else ""
    costly = isinstance(first, s.ScriptPay) or getattr(first, "verb", "") in (
        "sacrifice",
        "discard",
        "lose_life",
        "gain_clamor",
    )
    default = (
        YES
        if possible and (not costly or (may.otherwise and isinstance(first, s.ScriptPay)))
        else NO
    )
    return Prompt(frame.chooser, "choose", text, options, (default,))


def _sentences(table: Table, frame: Frame) -> Sentences:
    line, printed = table.cards[frame.key].lines[frame.line], table.cards[frame.key]
    say = Sentences(printed.kind, table.compiled.cards, getattr(line, "targets", ()))
    if isinstance(line, s.ScriptTrigger):
        say.involved = involved_in(line)
    return say


def _asking(table: Table, frame: Frame, step: s.Step, verb: str) -> str:
    name, say, pick = (
        table.cards[frame.key].name,
        _sentences(table, frame),
        shorthand.chosen_in(step),
    )
    assert pick is not None
    if verb == "sacrifice":
        wanted = say.things(replace(pick, among=replace(pick.among, whose=None, other=False)))
        return f"Choose {wanted} to sacrifice for {name}."
    text = f"{name}: {say.step(step)}."
    text += " They go there one by one, in the order that you pick them." * pick.ordered
    if pick.among.zone == "seen":
        text += f" You see {listed(table.cards[card.key].name for card in table.state.held)}."
    return text


def _zone_is_stocked(table: Table, frame: Frame, among: s.ScriptFilter) -> bool:
    return bool(selecting.matching(table, replace(among, traits=(), bounds=()), frame))


def id_of(thing: Thing, verb: str) -> str:
    if isinstance(thing, Held) and not thing.id:
        return f"{verb}:{thing.key}"
    return f"{verb}:{reference(thing).removeprefix('card:')}"


def _options(table: Table, found: list[Thing], verb: str, seat: int) -> list[Option]:
    copies, options = Counter(id_of(thing, verb) for thing in found), []
    unlike = list({id_of(thing, verb): thing for thing in found}.values())
    owned = any(controller_of(thing) != seat for thing in unlike)
    for thing, name in zip(unlike, labels.name_all(table, unlike, owned=owned), strict=True):
        pick, label = id_of(thing, verb), f"{verb.title()} {name}"
        if isinstance(thing, Player | LivingBoss):
            options.append(Option(pick, label, verb, target=reference(thing)))
        else:
            card = None if isinstance(thing, Held) else thing.id
            options.append(Option(pick, label, verb, card, thing.key, max_times=copies[pick]))
    return options


def _reluctance(table: Table, thing: Thing, seat: int, kindly: bool) -> tuple[bool, int]:
    """Lowest for the costliest card that is gladly picked, then for the cheapest other."""
    glad = (controller_of(thing) == seat) == kindly
    cost = selecting.stat_of(table, {}, thing, "cost")
    return not glad, -cost if glad else cost
