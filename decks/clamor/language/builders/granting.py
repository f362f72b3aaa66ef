"""Abilities in quotes that one card gives to others, rewritten as abilities of the giver."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.changes import Granted
from decks.clamor.language.builders.clauses import Steps
from decks.clamor.language.builders.things import swapped
from decks.language.refusals import Senseless

_PAID = s.ScriptNamed(word="paid")


def standing(grant: Granted, checks: tuple[s.ScriptCheck, ...]) -> list[s.Line]:
    to = grant.to
    yours = isinstance(to, s.ScriptPick) and to.how == "each" and to.among.whose == s.YOU
    if grant.lasts != "forever" or not (yours or to in (p.SELF, p.BEARER)):
        raise Senseless("Only this card, its bearer or your own cards can be given an ability.")
    lines: list[Any] = [line if to == p.SELF else _for(line, to) for line in grant.lines]
    return [replace(line, checks=checks + line.checks) for line in lines]


def _for(line: s.Line, to: s.Things) -> s.Line:
    if isinstance(line, s.ScriptStatic) and (to == p.BEARER or not line.checks):
        return swapped(line, p.SELF, to)  # type: ignore[no-any-return]
    if isinstance(line, s.ScriptTrigger) and line.subject == p.SELF and not line.once_per_turn:
        holder = p.BEARER if to == p.BEARER and "dies" not in line.when else p.THAT
        return replace(_held_by(line, holder), subject=to)  # type: ignore[no-any-return]
    if isinstance(line, s.ScriptTrigger) and to == p.BEARER:
        return replace(_held_by(line, to), checks=(*line.checks, _WORN))  # type: ignore[no-any-return]
    if isinstance(line, s.ScriptAbility) and not line.once_per_turn:
        return _ability_for(line, to)
    raise Senseless("This ability cannot be given to others.")


_WORN = s.ScriptCheck(count=s.ScriptCount(of=p.BEARER, only=p.cards("creature")), at_least=s.ONE)


def _ability_for(line: s.ScriptAbility, to: s.Things) -> s.ScriptAbility:
    cost = line.cost
    spent = [step for step in cost.gives if getattr(step, "to", None) == p.SELF]
    spent += [s.ScriptAct(verb="tap", to=p.SELF)] * cost.tap
    others = tuple(step for step in cost.gives if step not in spent)
    if isinstance(to, s.ScriptNamed):
        ability = _held_by(
            replace(line, cost=replace(cost, tap=False, gives=(*spent, *others))), to
        )
        return replace(ability, checks=ability.checks + (_WORN,) * (not spent))  # type: ignore[no-any-return]
    if len(spent) != 1:
        raise Senseless("An ability for several cards costs tapping or sacrificing the one used.")
    traits = (p.trait("untapped"),) * cost.tap + to.among.traits
    one = replace(spent[0], to=s.ScriptPick(among=replace(to.among, traits=traits), how="chosen"))
    cost = replace(cost, tap=False, gives=(one, *others))
    return replace(_held_by(replace(line, cost=s.ScriptCost()), _PAID), cost=cost)  # type: ignore[no-any-return]


def _held_by(part: Any, holder: s.ScriptNamed) -> Any:
    """With “this” as the holder, which also deals the damage while it is there to."""
    if any(among.other for among in p.within(part, s.ScriptFilter)):
        raise Senseless("An ability that is given to others cannot speak of “another”.")
    gone = "dies" in getattr(part, "when", ()) or any(
        getattr(step, "verb", "") == "sacrifice" for step in p.within(part, s.ScriptAct)
    )
    for blow in () if gone else list(p.within(part, s.ScriptDamage)):
        part = swapped(part, blow, replace(blow, by=blow.by or p.SELF))
    return swapped(part, p.SELF, holder)


def for_a_time(steps: Steps, targets: Sequence[s.ScriptTarget]) -> Steps:
    """A trigger that is given by an effect is watched for as long as it lasts."""
    for grant in list(p.within(steps, Granted)):
        [line, *more], to = grant.lines, grant.to
        if more or not isinstance(line, s.ScriptTrigger) or line.subject != p.SELF:
            raise Senseless("An effect can give a card only a trigger about itself.")
        if line.targets or line.checks or line.once_per_turn:
            raise Senseless("A trigger that an effect gives has no targets and no limits.")
        among = to.among if isinstance(to, s.ScriptPick) else None
        among = (
            targets[to.slot].among
            if isinstance(to, s.ScriptNamed) and to.word == "target"
            else among
        )
        stays = isinstance(to, s.ScriptNamed) and not {"dies", "leaves", "is_sacrificed"} & {
            *line.when
        }
        holder: Any = to if stays else p.THAT
        given = _held_by(line, holder).steps
        if among and among.whose != s.YOU and s.YOU in p.within(given, s.ScriptNamed):
            given = swapped(given, s.YOU, replace(holder, its="controller"))
        watch = s.ScriptWatch(
            when=line.when, subject=to, other=line.other, steps=given, lasts=grant.lasts
        )
        steps = swapped(steps, grant, watch)
    return steps
