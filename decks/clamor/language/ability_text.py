"""An ability's text: its occasion, its cost, and its steps joined, with those that hold others."""

from collections.abc import Callable
from typing import Any

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.phrases import article, cost_text, series
from decks.clamor.language.step_text import LASTS, PLAIN_STEPS, PLAYER_SENTENCES, StepSentences

EVENTS = {
    "enters": "enter",
    "dies": "die",
    "leaves": "leave the battlefield",
    "is_sacrificed": "get sacrificed",
    "attacks": "attack",
    "blocks": "block",
    "is_blocked": "become blocked",
    "deals_damage": "deal damage",
    "deals_combat_damage": "deal combat damage",
    "is_damaged": "take damage",
    "is_targeted": "become a target",
    "is_attached": "become attached",
    "is_unblocked": "attack unblocked",
    "is_tapped": "become tapped",
    "kills": "kill",
    "returns": "return from Recovery",
    "counters": "counter a spell",
    "gains_scar": "gain a Scar",
    "casts": "cast",
    "plays_source": "play",
    "declares_attack": "attack",
    "draws": "draw",
    "discards": "discard",
    "gains_life": "gain life",
    "loses_life": "lose life",
    "gains_clamor": "gain clamor",
    "loses_clamor": "lose clamor",
    "rings": "ring a bell",
    "slays": "slay a boss",
    "turn_starts": "At the start of {} turn",
    "combat_starts": "At the start of combat on {} turn",
    "turn_ends": "At the end of {} turn",
    "round_starts": "At the start of each round",
    "round_ends": "At the end of each round",
}
_OBJECTS = {
    "kills": " ",
    "blocks": " ",
    "attacks": " ",
    "is_blocked": " by ",
    "is_damaged": " from ",
}


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def _go_together(first: s.Step | None, second: s.Step) -> bool:
    """Whether one is your drawing and the other your discarding, in either order."""
    if not (isinstance(first, s.ScriptAct) and isinstance(second, s.ScriptAct)):
        return False
    verbs = {act.verb: act for act in (first, second)}
    return verbs.keys() == {"draw", "discard"} and verbs["draw"].to == s.YOU


def involved_in(trigger: s.ScriptTrigger | s.ScriptWatch) -> str:
    """What to call the player of an event."""
    subject, when = trigger.subject, {*trigger.when}
    if when <= p.WITH_A_DEFENDER:
        return "the defending player"
    if isinstance(subject, s.ScriptPick) and when <= p.OF_ONE_CARD and not subject.among.boss:
        return "the triggering card's controller"
    return "the triggering player"


class Sentences(StepSentences):
    def text(self, steps: tuple[s.Step, ...]) -> str:
        said: list[str] = []
        for before, step in zip((None, *steps), steps, strict=False):
            words = self.step(step)
            if _go_together(before, step) and not self.by_boss:
                said[-1] += f", then {words.removeprefix('you ')}"
            else:
                said.append(words)
        return " ".join(map(sentence, said))

    def clause(self, steps: tuple[s.Step, ...]) -> str:
        return (" and " if self.standing else ", then ").join(map(self.step, steps))

    def step(self, step: s.Step) -> str:
        self.sweeps_cards = False
        words = WORDINGS[type(step)](self, step)
        to = getattr(step, "to", None)
        self._note_result(step)
        if isinstance(step, s.ScriptCreate):
            self.card, self.moved, self.many = p.RESULT, False, step.amount != s.ONE
        elif isinstance(to, s.ScriptPick) and to.among.cards:
            self.card, self.moved = p.RESULT, False
            self.many = to.how == "each" or to.count > 1
        elif isinstance(step, s.ScriptAct) and step.verb in p.MOVING_VERBS:
            self.moved = True
            if to == p.SELF and self.kind in ("action", "reaction"):
                self.card = None
        return words

    def occasion(self, trigger: s.ScriptTrigger | s.ScriptWatch) -> str:
        subject, other, when = trigger.subject or s.YOU, trigger.other, trigger.when
        self._introduce_player(trigger)
        if EVENTS[when[0]].startswith("At "):
            return EVENTS[when[0]].format(self.possessive(subject))
        who = self.one(subject)
        told = [EVENTS[each].partition(" ") for each in (when[1:] if when == p.PLAYS else when)]
        events = " or ".join(verb + "s" * (who != "you") + gap + rest for verb, gap, rest in told)
        if when[-1] in (*p.PLAYS, "draws", "discards"):
            only = other.among if isinstance(other, s.ScriptPick) else None
            events += f" {article(self.played(when, only))}"
            self.other = "that spell" if when == ("casts",) else "that card"
        elif other:
            events += _OBJECTS.get(when[-1], " to ") + self.one(other)
        if isinstance(subject, s.ScriptNamed) and self.other == "the other card":
            self.other = "that creature"
        self.card, self.moved, self.many = None, False, False
        once = isinstance(subject, s.ScriptNamed) and {*when} <= {"enters", "dies", "leaves"}
        return f"{'When' if once else 'Whenever'} {who} {events}"

    def _introduce_player(self, trigger: s.ScriptTrigger | s.ScriptWatch) -> None:
        """`That player` needs an opening that names one."""
        self.involved = involved_in(trigger)
        subject, named = trigger.subject, (trigger.subject, trigger.other)
        if subject in (p.BOSS, p.each(p.BOSSES)) or (subject == p.SELF and self.kind == "boss"):
            of_a_boss: dict[tuple[str, ...], str] = {
                ("enters",): "the player who rang the bell",
                ("dies",): "the boss's killer",
            }
            self.involved = of_a_boss.get(trigger.when, self.involved)
        if any(isinstance(each, s.ScriptPick) and each.among.players for each in named):
            self.player = p.THAT_PLAYER

    def _watch(self, watch: s.ScriptWatch) -> str:
        opening, _, rest = self.occasion(watch).partition(" ")
        opening, lasts = "the next time" if watch.once else opening.lower(), LASTS[watch.lasts]
        lasts = " this turn" if watch.lasts == "turn" else lasts
        return f"{opening} {rest}{lasts or ' for the rest of the game'}, {self.clause(watch.steps)}"

    def _if(self, step: s.ScriptIf) -> str:
        if len(step.otherwise) == 1 and p.slots_in(step.otherwise) == p.slots_in(step.then) != []:
            usual = self.clause(step.otherwise)
            return f"{usual}. If {self.checks(step.checks)}, {self.clause(step.then)} instead"
        words = f"if {self.checks(step.checks)}, {self.clause(step.then)}"
        return words + (f". Otherwise, {self.clause(step.otherwise)}" if step.otherwise else "")

    def _may(self, step: s.ScriptMay, who: str = "you") -> str:
        they = "you" if who == "you" else "they"
        self.by_another = who != "you"
        words, self.by_another = self.clause(step.steps), False
        if not step.forced:
            bare = words.removeprefix("you ").removeprefix("they ")
            told = bare != words or not self._has_subject(step.steps[0])
            words = f"{who} may {bare}" if told else f"{who} may choose that {words}"
        elif who != "you":
            words = f"{who} must {words.removeprefix('they ')}"
        if step.then:
            words += f". If {they} do, {self.clause(step.then)}"
        if step.otherwise:
            fails = "cannot" if step.forced else "do not"
            words += f". If {they} {fails}, {self.clause(step.otherwise)}"
        return words

    def _has_subject(self, step: s.Step) -> bool:
        if isinstance(step, s.ScriptAct):
            return step.verb in (*PLAYER_SENTENCES, "hold", "resound", "set_clamor", "pick_number")
        imperative = (s.ScriptCounters, s.ScriptMana, s.ScriptPay, s.ScriptShield)
        return (
            bool(step.by) if isinstance(step, s.ScriptDamage) else not isinstance(step, imperative)
        )

    def _by(self, step: s.ScriptBy) -> str:
        first = step.steps[0]
        if isinstance(first, s.ScriptMay) and len(step.steps) == 1:
            theirs = p.THEY in p.within(first.otherwise, s.ScriptNamed) or isinstance(
                step.to, s.ScriptPick
            )
            if (
                not (first.then or first.forced or theirs)
                and len(first.otherwise) == len(first.steps) == 1
            ):
                threat = self.clause(first.otherwise)
                return f"{threat} unless {self._doing(step.to, first.steps)}"
            return self._may(first, self.things(step.to))
        return self._doing(step.to, step.steps)

    def _doing(self, who: s.Things, steps: tuple[s.Step, ...]) -> str:
        subject = self.does(who, "@")
        self.by_another = True
        told = [self.step(step).removeprefix("they ").partition(" ") for step in steps]
        self.by_another = False
        ending = "s" * subject.endswith("s")
        verbs = [
            f"{verb}{'e' * verb.endswith('ch') * len(ending)}{ending} {rest}"
            for verb, _, rest in told
        ]
        return f"{subject.rpartition(' ')[0]} {', then '.join(verbs)}"

    def _later(self, step: s.ScriptLater) -> str:
        when = "end of this turn" if step.when == "turn_ends" else "start of your next turn"
        return f"at the {when}, {self.clause(step.steps)}"

    def cost(self, cost: s.ScriptCost) -> str:
        said = [cost_text(cost.mana)] if cost.mana.total or cost.mana.x else []
        said += [f"Clamor {cost.clamor}"] * bool(cost.clamor) + ["tap"] * cost.tap
        said += [f"pay {cost.life} life"] * bool(cost.life)
        said += [self.step(step).removeprefix("you ").removeprefix("they ") for step in cost.gives]
        return ", ".join(said) or "0"

    def body(self, line: s.Resolving) -> str:
        modes = [step for step in line.steps if isinstance(step, s.ScriptMode)]
        if not modes:
            return self.text(line.steps)
        span = series([str(n) for n in dict.fromkeys((line.fewest_modes, line.most_modes))], "to")
        span = {"1": "one", "2": "two"}.get(span, span)
        return f"Choose {span}:" + "".join(f"\n\u2022 {self.text(mode.steps)}" for mode in modes)


WORDINGS: dict[type[s.Step], Callable[[Sentences, Any], str]] = {
    **PLAIN_STEPS,
    s.ScriptIf: Sentences._if,
    s.ScriptMay: Sentences._may,
    s.ScriptBy: Sentences._by,
    s.ScriptLater: Sentences._later,
    s.ScriptWatch: Sentences._watch,
    s.ScriptMode: lambda say, mode: say.text(mode.steps)[:-1],
}
