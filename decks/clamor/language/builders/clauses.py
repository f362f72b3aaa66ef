"""Who carries out each clause of a sentence."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.conditions import ConditionsBuilder
from decks.clamor.language.builders.things import Filter, swapped
from decks.language.refusals import Senseless

Steps = tuple[s.Step, ...]
ACTOR = s.ScriptNamed(word="they", slot=5)
"""Stands for a clause's subject until that is known."""
_CHOOSERS = (
    "look",
    "look_at",
    "to_battlefield",
    "to_battlefield_tapped",
    "seize",
    "seize_for_turn",
    "duplicate",
)


class Clause(NamedTuple):
    steps: Steps
    subject: s.Things | None
    """`None` where it is the last clause's, as for `loses` in “draws a card and loses 1 life”."""


def lasting(steps: Steps, lasts: s.Lasts) -> Steps:
    if not any(hasattr(step, "lasts") or getattr(step, "verb", "") == "seize" for step in steps):
        raise Senseless("Nothing here can last for a time.")
    if lasts != "turn" and any(getattr(step, "verb", "") == "seize" for step in steps):
        raise Senseless("Control is gained for good, or until end of turn.")
    steps = tuple(
        replace(t, verb="seize_for_turn") if getattr(t, "verb", "") == "seize" else t for t in steps
    )
    return tuple(replace(step, lasts=lasts) if hasattr(step, "lasts") else step for step in steps)


class ClausesBuilder(ConditionsBuilder):
    looked_at: Filter | None = None
    """The cards last looked at, from which “choose a card” picks."""

    def meaning(self, rule: str, parts: list[Any]) -> Any:
        kind, _, name = rule.partition("_")
        if kind == "do":
            amount = s.ONE if name in ("shuffle", "fall_back") else self.scaled(tuple(parts))
            return (s.ScriptAct(verb=name, to=ACTOR, amount=amount),)  # type: ignore[arg-type]
        if kind == "act":
            return self.acts(name, parts[0])
        return super().meaning(rule, parts)

    def acts(self, verb: Any, things: s.Things | tuple[s.Things, ...], **fields: Any) -> Steps:
        listed = things if isinstance(things, tuple) else (things,)
        steps = tuple(s.ScriptAct(verb=verb, to=self._placed(verb, to), **fields) for to in listed)
        self.acted_on(listed[-1])
        self.moved |= verb in p.MOVING_VERBS
        return steps

    def acted_on(self, things: s.Things) -> None:
        if isinstance(things, s.ScriptPick) and things.among.cards:
            self._card(p.RESULT)

    def _placed(self, verb: str, to: s.Things) -> s.Things:
        """A card that is discarded is in its player's hand, one sacrificed is theirs, and so on."""
        if not isinstance(to, s.ScriptPick):
            return to
        among = to.among
        unplaced = among.zone in ("deck", "battlefield") and among.whose is None
        if verb in ("discard", "search") and unplaced:
            among = replace(among, zone="hand" if verb == "discard" else "deck", whose=ACTOR)
        elif verb == "sacrifice" and among.whose is None:
            among = replace(among, whose=ACTOR)
        elif among.zone == "deck" and unplaced and self.looked_at:
            among = replace(among, zone=self.looked_at.zone, whose=self.looked_at.whose)
        return replace(to, among=among)

    def several(self, *things: s.Things) -> tuple[s.Things, ...]:
        return things

    def keywords(self, *words: str) -> tuple[str, ...]:
        return words

    # Subjects

    def own_deed(self, steps: Steps) -> Clause:
        follows = self.at.text[-1] in "sS"
        return Clause(steps, None if follows else s.YOU)

    def deed_of(self, subject: s.Things, steps: Steps) -> Clause:
        acts = not any(isinstance(step, s.ScriptDamage | s.ScriptFight) for step in steps)
        return Clause(steps, self.that_player() if acts and self.at.stem == "they" else subject)

    def clauses(self, *clauses: Clause | Steps) -> Steps:
        return tuple(step for clause in self.grouped(clauses) for step in self.done_by(*clause))

    def grouped(self, clauses: tuple[Clause | Steps, ...]) -> list[Clause]:
        groups: list[Clause] = []
        for clause in clauses:
            if not isinstance(clause, Clause):
                to = getattr(clause[0], "to", None)
                groups += [
                    Clause(clause, s.YOU),
                    Clause((), to if isinstance(to, s.ScriptNamed) else p.SELF),
                ]
            elif clause.subject is None and groups:
                groups[-1] = groups[-1]._replace(steps=groups[-1].steps + clause.steps)
            else:
                groups.append(clause)
        return [group for group in groups if group.steps]

    def done_by(self, steps: Steps, subject: s.Things | None) -> Steps:
        subject = subject or s.YOU
        if not self._is_player(subject):
            return tuple(self._done_by_card(step, subject) for step in steps)
        if any(
            isinstance(step, s.ScriptFight) or getattr(step, "by", None) == ACTOR for step in steps
        ):
            if any(isinstance(step, s.ScriptFight) for step in steps):
                raise Senseless("Say which creature fights.")
            steps = tuple(
                replace(t, by=None) if isinstance(t, s.ScriptDamage) else t for t in steps
            )
        if subject == s.YOU:
            return swapped(steps, ACTOR, s.YOU)  # type: ignore[no-any-return]
        if isinstance(subject, s.ScriptPick) and subject.how == "chosen":
            raise Senseless("Say which player: “target”, “each” or “the loudest”.")
        plain = tuple(
            replace(t, to=subject) if getattr(t, "to", None) == ACTOR else t for t in steps
        )
        if not any(map(_needs_a_chooser, plain)):
            return plain
        return (s.ScriptBy(to=subject, steps=self.theirs(steps, subject)),)

    def theirs(self, steps: Steps, subject: s.Things) -> Steps:
        for name in (ACTOR, p.AFFECTED if isinstance(subject, s.ScriptPick) else subject):
            steps = swapped(steps, name, p.THEY)
        return steps

    def _done_by_card(self, step: s.Step, card: s.Things) -> s.Step:
        if (
            isinstance(step, s.ScriptDamage)
            and step.by == ACTOR
            and isinstance(card, s.ScriptNamed)
        ):
            own = card == p.SELF or (card == p.BOSS and self.kind == "behaviour")
            return replace(step, by=None if own else card)
        fights = isinstance(step, s.ScriptFight) and isinstance(card, s.ScriptNamed)
        suffers = isinstance(step, s.ScriptDamage) or getattr(step, "verb", "") == "heal"
        if getattr(step, "to", None) == ACTOR and (fights or suffers):
            return replace(step, to=card)
        raise Senseless("A card cannot do this. Name a player, or leave the subject out.")


def _needs_a_chooser(step: s.Step) -> bool:
    named = [n for n in p.within(step, s.ScriptFilter) if n.whose in (ACTOR, p.AFFECTED)]
    asks = isinstance(step, s.ScriptMay | s.ScriptPay | s.ScriptMana) or p.chosen_in(step)
    return bool(asks or named or getattr(step, "verb", "") in _CHOOSERS)
