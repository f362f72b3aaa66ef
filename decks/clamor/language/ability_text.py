"""The sentences that steps are printed as."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.phrases import Phrases, cost_text, keyword_text, series

LASTS = {
    "turn": " until end of turn",
    "round": " until end of round",
    "next_turn": " until your next turn",
    "forever": "",
}
PLAYER_SENTENCES: dict[str, tuple[str, str, str]] = {
    "draw": ("draw", "card", ""),
    "discard_at_random": ("discard", "card", " at random"),
    "mill": ("put", "card", " from the top of {their} deck into {their} graveyard"),
    "plunder": ("exile", "card", " from the top of {their} deck"),
    "ramp": ("put", "basic Source", " of {their} deck into play tapped"),
    "reveal_top": ("reveal", "card", " from the top of {their} deck"),
    "gain_life": ("gain", "life", ""),
    "lose_life": ("lose", "life", ""),
    "gain_clamor": ("gain", "clamor", ""),
    "lower_clamor": ("lose", "clamor", ""),
    "shuffle": ("shuffle", "", "{their} deck"),
    "fall_back": ("fall", "", "back to the last threshold {they} passed"),
}
"""The verb, the noun of the amount, and what follows it."""
CARD_SENTENCES = {
    "destroy": "destroy {}",
    "sacrifice": "sacrifice {}",
    "discard": "discard {}",
    "exile": "exile {}",
    "banish": "exile {} until {this} leaves the battlefield",
    "borrow": "exile {}. You may play what is exiled this way",
    "to_hand": "return {} to its owner's hand",
    "to_battlefield": "put {} onto your battlefield",
    "to_battlefield_tapped": "put {} onto your battlefield tapped",
    "to_owner": "return {} to the battlefield under its owner's control",
    "to_graveyard": "put {} into its owner's graveyard",
    "to_top": "put {} on top of its owner's deck",
    "to_bottom": "put {} on the bottom of its owner's deck",
    "shuffle_in": "shuffle {} into its owner's deck",
    "choose": "choose {}",
    "search": "search for {}",
    "look_at": "look at {}",
    "reveal": "reveal {}",
    "counter": "counter {}",
    "copy": "copy {}",
    "copy_anew": "copy {}. You may choose new targets for the copy",
    "duplicate": "create a token that is a copy of {}",
    "become": "have {this} become a copy of {}",
    "tap": "tap {}",
    "untap": "untap {}",
    "freeze": "tap {}. {It} misses its next untap phase",
    "hold": "{} misses its next untap phase",
    "seize": "gain control of {}",
    "seize_for_turn": "gain control of {} until end of turn",
    "attach": "attach {this} to {}",
    "resound": "{}'s next strike has Resound",
}
_BANS = {
    "blocked_by": ("be blocked by", "be blocked except by"),
    "block": ("block", "block except against"),
    "cast": ("cast", "cast anything but"),
}


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


class Sentences(Phrases):
    def __init__(
        self, kind: str, cards: Mapping[str, ClamorCard], targets: tuple[s.ScriptTarget, ...] = ()
    ) -> None:
        super().__init__(kind, targets)
        self.cards = cards
        self.standing = False
        """Whether the steps hold for as long as the card is in play."""

    def text(self, steps: tuple[s.Step, ...]) -> str:
        return " ".join(sentence(self.step(step)) for step in steps)

    def clause(self, steps: tuple[s.Step, ...]) -> str:
        return (" and " if self.standing else ", then ").join(map(self.step, steps))

    def step(self, step: s.Step) -> str:
        words = WORDINGS[type(step)](self, step)
        to = getattr(step, "to", None)
        if isinstance(step, s.ScriptCreate):
            self.card, self.moved, self.many = p.RESULT, False, step.amount != s.ONE
        elif isinstance(to, s.ScriptPick) and to.among.cards:
            self.card, self.moved = p.RESULT, False
            self.many = to.how == "each" or to.count > 1
        elif isinstance(step, s.ScriptAct) and step.verb in p.MOVING_VERBS:
            self.moved = True
        return words

    def _act(self, act: s.ScriptAct) -> str:
        if act.verb in PLAYER_SENTENCES:
            return self._player_act(act)
        if act.verb == "look":
            self.card, self.many = p.RESULT, act.amount != s.ONE
            deck = f" from the top of {self.possessive(act.to)} deck"
            return f"look at {self.quantity(act.amount, 'card', 'cards', deck)}"
        if act.verb == "set_clamor":
            return f"{self.possessive(act.to)} clamor becomes {self.value(act.amount)}"
        who = self.things(act.to)
        if act.verb == "heal":
            return f"heal {self.quantity(act.amount, 'damage', 'damage', f' from {who}')}"
        if act.verb in ("sacrifice", "discard"):
            who = who.replace(" they control", "").replace(" you control", "")
            who = who.replace(" in their hand", "").replace(" in your hand", "")
        it = "Each" if who.startswith("each") else "It"
        return CARD_SENTENCES[act.verb].format(who, this=self.this, It=it)

    def _player_act(self, act: s.ScriptAct) -> str:
        verb, noun, rest = PLAYER_SENTENCES[act.verb]
        words = self.does(act.to, verb)
        you = words.startswith("you ")
        rest = rest.format(their="your" if you else "their", they="you" if you else "they")
        if noun:
            nouns = noun if noun in ("life", "clamor") else f"{noun}s"
            rest = self.quantity(act.amount, noun, nouns, rest)
        rest = f"the topmost {rest}" if act.verb == "ramp" else rest
        if act.verb in ("reveal_top", "mill", "plunder"):
            self.card, self.moved, self.many = p.RESULT, False, act.amount != s.ONE
        return f"{words} {rest}" + ". You may play what is exiled this way" * (
            act.verb == "plunder"
        )

    def _damage(self, blow: s.ScriptDamage) -> str:
        verb = self.does(blow.by, "deal") if blow.by else "deal"
        if blow.divided:
            dealt = self.quantity(blow.amount, "damage", "damage")
            return f"{verb} {dealt} divided as you choose among {self.things(blow.to)}"
        if blow.amount.per and " equal to " in Phrases("", self.targets).quantity(
            blow.amount, "", ""
        ):
            dealt = self.quantity(blow.amount, "damage", "damage")
            return f"{verb} {dealt} to {self.things(blow.to)}"
        to = f" to {self.things(blow.to)}"
        return f"{verb} {self.quantity(blow.amount, 'damage', 'damage', to)}"

    def _change(self, change: s.ScriptChange) -> str:
        boss = change.to == p.BOSS or (change.to == p.SELF and self.kind == "boss")
        who, said = self.things(change.to), []
        who = "each of them" if who == "them" else who
        if change.sets:
            said.append(self._base(change))
        elif change.power.number or change.toughness.number:
            said.append(f"gets {self._bonus(change.power, change.toughness, boss)}")
        for verb, words in (
            ("has" if self.standing else "gains", change.keywords),
            ("loses", change.loses),
        ):
            said += [f"{verb} {' and '.join(map(keyword_text, words))}"] if words else []
        lasts = LASTS[change.lasts] or " permanently" * (not self.standing and not boss)
        return f"{who} {' and '.join(said)}{lasts}"

    def _base(self, change: s.ScriptChange) -> str:
        if change.sets == "both" and not (change.power.per or change.toughness.per):
            return f"has base power and toughness {change.power.number}/{change.toughness.number}"
        stat = "power and toughness" if change.sets == "both" else change.sets
        amount = change.toughness if stat == "toughness" else change.power
        return f"has base {stat} equal to {self.value(amount)}"

    def _bonus(self, power: s.ScriptAmount, toughness: s.ScriptAmount, boss: bool) -> str:
        scaled = power if power.per else toughness
        by_x = scaled.per and scaled.per.what == "x" and abs(scaled.number) == scaled.every == 1
        shown = [
            f"{a.number:+}".replace("1", "X") if by_x and a.per else f"{a.number:+}"
            for a in (power, toughness)
        ]
        if boss:
            named = zip(shown, ("attack", "health"), strict=True)
            shown = [" and ".join(f"{n} {stat}" for n, stat in named if n != "+0")]
        return "/".join(shown) + ("" if by_x else self.scale(scaled))

    def _counters(self, step: s.ScriptCounters) -> str:
        verb, place = ("remove", "from") if step.remove else ("put", "on")
        noun, where = f"{step.counter} counter", f" {place} {self.things(step.to)}"
        return f"{verb} {self.quantity(step.amount, noun, noun + 's', where)}"

    def _create(self, step: s.ScriptCreate) -> str:
        name = self.cards[step.token].name if step.token in self.cards else step.token
        noun = f"{'tapped ' * step.tapped}{name} token"
        return f"{self.does(step.to, 'create')} {self.quantity(step.amount, noun, noun + 's')}"

    def _mana(self, step: s.ScriptMana) -> str:
        if len(step.makes) == 4:
            return f"add {step.amount} mana of any element"
        return f"add {step.amount} {' or '.join(element.title() for element in step.makes)}"

    def _pay(self, step: s.ScriptPay) -> str:
        life = [f"{step.life} life"] * bool(step.life)
        return "pay " + " and ".join(
            [cost_text(step.mana)] * bool(step.mana.total or not life) + life
        )

    def _shield(self, step: s.ScriptShield) -> str:
        damage = "combat damage" if step.combat else "damage"
        damage += f" to {self.things(step.to)}" if step.to else ""
        damage += f" from {self.things(step.by)}" if step.by else ""
        return {
            "prevent_all": f"prevent all {damage}",
            "prevent": f"reduce all {damage} by {step.amount}",
            "prevent_next": f"prevent the next {step.amount} {damage}",
            "add": f"increase all {damage} by {step.amount}",
            "double": f"double all {damage}",
        }[step.how] + LASTS[step.lasts]

    def _pricing(self, step: s.ScriptPricing) -> str:
        spells, number = step.spells, step.amount.number
        if spells is None:
            subject = "this spell costs"
        elif spells == p.cards("ascendant", zone="stack", whose=s.YOU):
            subject = f"{self.possessive(s.YOU)} Ascendant costs"
        elif spells.whose == s.YOU:
            subject = (
                f"{self.possessive(s.YOU)} {self.noun(replace(spells, whose=None), True)} cost"
            )
        else:
            subject = f"{self.noun(spells, True)} cost"
        change = f"{abs(number)} Neutral {'more' if number > 0 else 'less'}"
        return f"{subject} {change}{self.scale(step.amount)}{LASTS[step.lasts]}"

    def _ban(self, ban: s.ScriptBan) -> str:
        who, what = self.things(ban.to), ban.what.replace("_", " ")
        if ban.what in _BANS:
            what = f"{_BANS[ban.what][ban.unless]} {self.noun(ban.among or p.cards(), True)}"
        return f"{who} cannot {what}{LASTS[ban.lasts]}"

    def _if(self, step: s.ScriptIf) -> str:
        if len(step.otherwise) == 1 and p.slots_in(step.otherwise) == p.slots_in(step.then) != []:
            usual = self.clause(step.otherwise)
            return f"{usual}. If {self.checks(step.checks)}, {self.clause(step.then)} instead"
        words = f"if {self.checks(step.checks)}, {self.clause(step.then)}"
        return words + (f". Otherwise, {self.clause(step.otherwise)}" if step.otherwise else "")

    def _may(self, step: s.ScriptMay, who: str = "you") -> str:
        they = "you" if who == "you" else "they"
        words = self.clause(step.steps)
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
            return step.verb in (*PLAYER_SENTENCES, "hold", "resound", "set_clamor")
        imperative = (s.ScriptCounters, s.ScriptMana, s.ScriptPay, s.ScriptShield)
        return (
            bool(step.by) if isinstance(step, s.ScriptDamage) else not isinstance(step, imperative)
        )

    def _by(self, step: s.ScriptBy) -> str:
        first = step.steps[0]
        if isinstance(first, s.ScriptMay) and len(step.steps) == 1:
            if not (first.then or first.forced) and len(first.otherwise) == len(first.steps) == 1:
                threat = self.clause(first.otherwise)
                return f"{threat} unless {self._doing(step.to, first.steps)}"
            return self._may(first, self.things(step.to))
        return self._doing(step.to, step.steps)

    def _doing(self, who: s.Things, steps: tuple[s.Step, ...]) -> str:
        subject = self.does(who, "@")
        told = [self.step(step).removeprefix("they ").partition(" ") for step in steps]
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
    s.ScriptAct: Sentences._act,
    s.ScriptDamage: Sentences._damage,
    s.ScriptFight: lambda say, step: f"{say.does(step.to, 'fight')} {say.things(step.against)}",
    s.ScriptChange: Sentences._change,
    s.ScriptCounters: Sentences._counters,
    s.ScriptCreate: Sentences._create,
    s.ScriptMana: Sentences._mana,
    s.ScriptPay: Sentences._pay,
    s.ScriptShield: Sentences._shield,
    s.ScriptPricing: Sentences._pricing,
    s.ScriptBan: Sentences._ban,
    s.ScriptIf: Sentences._if,
    s.ScriptMay: Sentences._may,
    s.ScriptBy: Sentences._by,
    s.ScriptLater: Sentences._later,
    s.ScriptMode: lambda say, mode: say.text(mode.steps)[:-1],
}
