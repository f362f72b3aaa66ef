"""Who carries out each clause of a sentence."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.conditions import ConditionsBuilder
from decks.clamor.language.builders.things import Extent, Filter, Noun, Tail, X, swapped
from decks.language.grammar import Phrase
from decks.language.refusals import Senseless

Steps = tuple[s.Step, ...]
ACTOR = s.ScriptNamed(word="they", slot=5)
"""Stands for a clause's subject until that is known."""
_OF_ONE = ("damage", "damage_anything", "divided", "fight")


class Clause(NamedTuple):
    steps: Steps
    subject: s.Things | None
    """`None` where it is the last clause's, as for `loses` in “draws a card and loses 1 life”."""
    bare: bool = False
    """Whether its verb has no ending: an order, or what several players do."""


def lasting(steps: Steps, lasts: s.Lasts) -> Steps:
    if not any(hasattr(step, "lasts") or getattr(step, "verb", "") == "seize" for step in steps):
        raise Senseless("Nothing here can last for a time.")
    if lasts != "turn" and any(getattr(step, "verb", "") == "seize" for step in steps):
        raise Senseless("Control is gained for good, or until end of turn.")
    steps = tuple(
        replace(t, verb="seize_for_turn") if getattr(t, "verb", "") == "seize" else t for t in steps
    )
    return tuple(replace(step, lasts=lasts) if hasattr(step, "lasts") else step for step in steps)


def dealt_by_the_card(steps: Steps) -> Steps:
    """Damage that a player is said to deal comes from the card."""
    for blow in [blow for blow in p.within(steps, s.ScriptDamage) if blow.by == ACTOR]:
        steps = swapped(steps, blow, replace(blow, by=None))
    return steps


class ClausesBuilder(ConditionsBuilder):
    last_subject: s.Things | None = None
    last_gain = ""
    """Which of life and clamor was last gained or lost."""
    looked_at: Filter | None = None
    """The cards last looked at, from which “choose a card” picks."""

    def meaning(self, rule: str, parts: list[Any]) -> Any:
        kind, _, name = rule.partition("_")
        if kind == "do":
            amount = (
                s.ONE if name in ("shuffle", "fall_back", "lure") else self.scaled(tuple(parts))
            )
            # What was being looked at goes back before a player does anything else.
            self.looked_at = None if self.looked_at == Filter(zone="seen") else self.looked_at
            if name.endswith(("_life", "_clamor")):
                self.last_gain = name.partition("_")[2]
            if name == "lose_life" and not self.event:
                self.measured = self.dealt()
            return (s.ScriptAct(verb=name, to=ACTOR, amount=amount),)  # type: ignore[arg-type]
        if kind == "some" and name in p.PLAYER_VERBS:
            picked = s.ScriptAct(verb=name, to=ACTOR, amount=X)  # type: ignore[arg-type]
            return (*self.pick_number(p.fixed(parts[0])), picked)
        if kind == "act":
            return self.acts(name, parts[0])
        return super().meaning(rule, parts)

    def pick_number(self, most: s.ScriptAmount, cap: Extent | None = None) -> Steps:
        return (s.ScriptAct(verb="pick_number", to=ACTOR, amount=self.equal_to(most, cap).amount),)

    def acts(self, verb: Any, things: s.Things | tuple[s.Things, ...], **fields: Any) -> Steps:
        listed = things if isinstance(things, tuple) else (things,)
        listed = self.spread(listed)
        if self.torn and listed == (self.card,) and verb not in ("untap", "heal", "sacrifice"):
            if verb not in ("destroy", "exile", "tap"):
                raise Senseless("Write “this” or “that creature” for “it”.")
            listed = (self.other_card(),)
        if (
            verb == "discard"
            and self.looked_at == Filter(zone="seen")
            and listed == (p.each(self.looked_at),)
        ):
            verb = "to_graveyard"
        if verb == "discard" and listed == (s.ScriptPick(among=Filter(zone="deck"), how="random"),):
            return (s.ScriptAct(verb="discard_at_random", to=ACTOR),)
        steps = tuple(s.ScriptAct(verb=verb, to=self._placed(verb, to), **fields) for to in listed)
        if verb in ("discard", "sacrifice", "shuffle_in") and not self.event:
            self.measured = self._counted("things", p.RESULT)
        self.acted_on(listed[-1])
        if listed == (p.SELF,) and self.kind in ("action", "reaction"):
            self.card = self.noun_card = None
        self.moved |= verb in p.MOVING_VERBS
        self.has_created &= verb not in p.MOVING_VERBS
        return steps

    def spread(self, listed: tuple[s.Things, ...]) -> tuple[s.Things, ...]:
        """In “each opponent and each creature they control”, “they” are the opponents."""
        first = listed[0]
        if not isinstance(first, s.ScriptPick) or first.how != "each" or first.among.cards:
            return listed
        return tuple(swapped(things, p.AFFECTED, first.among.whose) for things in listed)

    def acted_on(self, things: s.Things) -> None:
        if isinstance(things, s.ScriptPick) and things.among.cards:
            self._card(p.RESULT)
            self.has_created = False

    def _placed(self, verb: str, to: s.Things) -> s.Things:
        """A card that is discarded is in its player's hand, one sacrificed is theirs, and so on."""
        on_stack = verb in ("counter", "copy")
        if not isinstance(to, s.ScriptPick):
            aim = self.targets[to.slot] if to.word == "target" else None
            if aim and on_stack and aim.among.zone in ("battlefield", "deck"):
                self.targets[to.slot] = replace(aim, among=replace(aim.among, zone="stack"))
            return to
        among = to.among
        if not among.cards:
            return self.named(to)
        if on_stack and among.zone in ("battlefield", "deck"):
            return replace(to, among=replace(among, zone="stack"))
        unplaced = among.zone in ("deck", "battlefield") and among.whose is None
        if verb in ("discard", "search") and unplaced:
            among = replace(among, zone="hand" if verb == "discard" else "deck", whose=ACTOR)
        elif verb == "sacrifice" and among.whose is None:
            among = replace(among, whose=ACTOR)
        elif among.zone == "deck" and unplaced and self.looked_at:
            among = replace(among, zone=self.looked_at.zone, whose=self.looked_at.whose)
        return replace(to, among=among)

    def the_rest(self) -> s.ScriptPick:
        if not self.looked_at:
            raise Senseless("No cards are being looked at.")
        if self.looked_at.zone == "hand":
            raise Senseless("Say which cards of the hand.")
        return super().the_rest()

    def some_seen(self, extent: Extent) -> s.ScriptPick:
        return self.some(extent, Noun(self.among_seen()(Filter()), True))

    def among_seen(self) -> Tail:
        """A hand that is looked at stays where it is, unlike the top of a deck."""
        if not (seen := self.looked_at):
            raise Senseless("No cards are being looked at.")
        return lambda among: replace(among, zone=seen.zone, whose=seen.whose or among.whose)

    def several(self, *things: s.Things) -> tuple[s.Things, ...]:
        return things

    def keywords(self, *words: str) -> tuple[str, ...]:
        return words

    # Subjects

    def own_deed(self, steps: Steps) -> Clause:
        follows = self.at.text[-1] in "sS"
        return Clause(steps, None if follows else s.YOU, not follows)

    def deed_of(self, subject: s.Things, steps: Steps) -> Clause:
        of_cards = s.ScriptDamage | s.ScriptFight | s.ScriptCounters
        acts = not any(isinstance(step, of_cards) for step in steps)
        return Clause(steps, self.that_player() if acts and self.at.stem == "they" else subject)

    def build(self, phrase: Phrase) -> Any:
        if phrase.rule == "several" and [part.rule for part in phrase.parts[1:]] == ["bare"]:
            listed = super().build(phrase)
            if (
                isinstance(listed[0], s.ScriptPick)
                and listed[0].among.cards
                and listed[1].among.cards
            ):
                raise Senseless("Write “all” or “each” before both.", phrase.at)
            return listed
        if phrase.rule != "deed_of":
            return super().build(phrase)
        # The subject is settled first, so that the deed's “its” and “their” can mean it.
        subject, deed = phrase.parts
        who = self.build(subject)
        who = self.named(who) if deed.rule in _OF_ONE or self._is_player(who) else who
        apart, self.apart = self.apart, who if deed.rule in _OF_ONE else self.apart
        steps, self.at, self.apart = self.build(deed), phrase.at or self.at, apart
        several = who != s.YOU and deed.at.text[-1] not in "sS"
        clause = self.deed_of(who, steps)._replace(bare=several)
        self.last_subject = clause.subject
        return clause

    def you_and(self, others: s.Things, steps: Steps) -> Steps:
        if others == p.each(p.ENEMIES):
            return self.done_by(steps, p.each(p.PLAYERS))
        return self.done_by(steps, s.YOU) + self.done_by(steps, self.named(others))

    def then(self) -> Steps:
        return ()

    def clauses(self, *clauses: Clause | Steps) -> Steps:
        return tuple(
            step
            for clause in self.grouped(clauses)
            for step in self.done_by(clause.steps, clause.subject)
        )

    def grouped(self, clauses: tuple[Clause | Steps, ...]) -> list[Clause]:
        groups: list[Clause] = []
        for clause in filter(None, clauses):
            if not isinstance(clause, Clause):
                to = getattr(clause[0], "to", None)
                groups += [
                    Clause(clause, s.YOU),
                    Clause((), to if isinstance(to, s.ScriptNamed) else p.SELF),
                ]
            elif groups and (clause.subject is None or _agrees(clause, groups[-1])):
                groups[-1] = groups[-1]._replace(steps=groups[-1].steps + clause.steps)
            elif clause.subject is None:
                groups.append(clause._replace(subject=self.last_subject))
            else:
                groups.append(clause)
        return [group for group in groups if group.steps]

    def done_by(self, steps: Steps, subject: s.Things | None) -> Steps:
        subject = subject or s.YOU
        heals = [getattr(step, "verb", "") == "heal" and step.to == ACTOR for step in steps]  # type: ignore[union-attr]
        if subject == s.YOU and self.kind in ("boss", "behaviour") and all(heals):
            subject = p.SELF if self.kind == "boss" else p.BOSS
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
        steps = tuple(
            replace(t, verb="gain_life") if h else t for t, h in zip(steps, heals, strict=True)
        )
        if subject == s.YOU:
            return swapped(steps, ACTOR, s.YOU)  # type: ignore[no-any-return]
        if isinstance(subject, s.ScriptPick) and subject.how == "chosen":
            raise Senseless("Say which player: “target”, “each” or “the loudest”.")
        plain = tuple(
            replace(t, to=subject) if getattr(t, "to", None) == ACTOR else t for t in steps
        )
        if not any(map(_needs_a_chooser, plain)):
            each = p.AFFECTED if isinstance(subject, s.ScriptPick) else subject
            return swapped(plain, ACTOR, each)  # type: ignore[no-any-return]
        return (s.ScriptBy(to=subject, steps=self.theirs(steps, subject)),)

    def theirs(self, steps: Steps, subject: s.Things) -> Steps:
        steps = dealt_by_the_card(steps)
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
        suffers = (
            isinstance(step, s.ScriptDamage | s.ScriptCounters)
            or getattr(step, "verb", "") == "heal"
        )
        if getattr(step, "to", None) == ACTOR and (fights or suffers):
            return replace(step, to=card)
        raise Senseless("A card cannot do this. Name a player, or leave the subject out.")


def _needs_a_chooser(step: s.Step) -> bool:
    named = [n for n in p.within(step, s.ScriptFilter) if n.whose in (ACTOR, p.AFFECTED)]
    return bool(named) or p.depends_on_doer(step)


def _agrees(clause: Clause, before: Clause) -> bool:
    """As “draw” does in “All players discard their hands and draw five cards”."""
    return clause.bare and clause.subject == s.YOU and before.bare and before.subject != s.YOU
