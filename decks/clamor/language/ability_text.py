"""The sentences that steps are printed as."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.phrases import Phrases, article, cost_text, keyword_text, series

LASTS = {
    "turn": " until end of turn",
    "round": " until end of round",
    "next_turn": " until your next turn",
    "forever": "",
    "combat": " until end of combat",
    "next_round": " until the end of the next round",
    "strike": " for its next strike",
    "source": " for as long as this is in play",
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
    "gain_scars": ("gain", "Scar", ""),
    "lose_scars": ("lose", "Scar", ""),
    "find_treasure": ("draw", "treasure", ""),
    "lure": ("become", "", "the boss's prey"),
}
"""The verb, the noun of the amount, and what follows it."""
CARD_SENTENCES = {
    "destroy": "destroy {}",
    "sacrifice": "sacrifice {}",
    "discard": "discard {}",
    "exile": "exile {}",
    "banish": "exile {} until {this} leaves the battlefield",
    "borrow": "exile {}{loan}",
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
    "equip": "attach {} to {onto}",
    "to_recovery": "put {} into Recovery",
    "resound": "{}'s next strike has Resound",
}
BANS = {
    "blocked_by": ("be blocked by", "be blocked except by"),
    "block": ("block", "block except against"),
    "cast": ("cast", "cast anything but"),
    "attack": ("attack", "attack anything but"),
    "targeted_by": ("be targeted by", "be targeted by"),
}
RULES = {
    "gain_life": "cannot gain life",
    "gain_clamor": "cannot gain clamor",
    "lose_clamor": "cannot lose clamor",
    "combat_clamor": "cannot gain clamor from combat",
    "activate": "cannot use its abilities",
    "heal": "cannot be healed",
    "enter_untapped": "enters tapped",
    "die": "is exiled instead of dying",
    "source_limit": "has 1 more Source to play",
    "hand_limit": "has no hand limit",
}
_OUT_OF_A_ZONE = ("to_hand", "to_battlefield", "to_battlefield_tapped", "to_owner")
_LOANS = {None: "", "turn": " this turn", "next_turn": " until the end of your next turn"}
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


def _loan(act: s.ScriptAct) -> str:
    return f". You may play what is exiled this way{_LOANS[act.until]}"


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


class Sentences(Phrases):
    def __init__(
        self, kind: str, cards: Mapping[str, ClamorCard], targets: tuple[s.ScriptTarget, ...] = ()
    ) -> None:
        super().__init__(kind, targets)
        self.cards = cards
        self.standing = False
        """Whether the steps hold for as long as the card is in play."""
        self.by_another = False
        self.own_seen = self.own_result = False
        """Whether the cards last looked at, and those last acted on, are your own."""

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

    def _note_result(self, step: s.Step) -> None:
        verb, to = getattr(step, "verb", ""), getattr(step, "to", None)
        if verb in ("look", "reveal_top", "mill", "plunder"):
            self.own_seen = self.own_result = to == s.YOU
            self.created = False
        elif isinstance(to, s.ScriptPick) and to.among.cards:
            self.own_result, self.created = self._are_yours(to), False
            self.own_seen = self.own_seen and self.own_result
        elif isinstance(step, s.ScriptCreate):
            self.own_result, self.created = False, True
        elif verb in p.MOVING_VERBS:
            self.created = False

    def _act(self, act: s.ScriptAct) -> str:
        if act.verb in PLAYER_SENTENCES:
            return self._player_act(act)
        if act.verb == "look":
            self.card, self.many = p.RESULT, act.amount != s.ONE
            deck = f" from the top of {self.possessive(act.to)} deck"
            return f"look at {self.quantity(act.amount, 'card', 'cards', deck)}"
        if act.verb == "pick_number":
            return f"{self.does(act.to, 'choose')} a number up to {self.capped(act.amount)}"
        if act.verb == "set_clamor":
            return f"{self.possessive(act.to)} clamor becomes {self.value(act.amount)}"
        if act.verb != "heal":
            return self._card_act(act)
        who = self.things(act.to)
        if act.amount == p.ALL_DAMAGE:
            return f"heal all damage from {who}"
        return f"heal {self.quantity(act.amount, 'damage', 'damage', f' from {who}')}"

    def _card_act(self, act: s.ScriptAct) -> str:
        yours, who = self._are_yours(act.to), self.things(act.to)
        if act.verb in ("sacrifice", "discard"):
            who = re.sub(r"^each card in (your|their) hand$", r"\1 hand", who)
            who = who.replace(" they control", "").replace(" in their hand", "")
            if not self.by_another:
                who = who.replace(" you control", "").replace(" in your hand", "")
        several = who in ("them", "the rest") or getattr(act.to, "count", 1) > 1
        it = "Each" if several or who.startswith("each") else "It"
        among = self._filter_of(act.to)
        buried = bool(among and among.zone == "graveyard")
        if among and act.verb in _OUT_OF_A_ZONE:
            who = re.sub(rf" in ([\w' ]+? {among.zone})", r" from \1", who, count=1)
        pattern = CARD_SENTENCES[act.verb]
        if yours and not (self.by_boss or self.by_another):
            pattern = pattern if buried or act.verb != "to_hand" else "put {} into your hand"
            pattern = re.sub(r"its owner's (?!control)", "your ", pattern)
        if several:
            pattern = re.sub(r"its owner's (hand|deck|graveyard)", r"their owners' \1s", pattern)
            pattern = pattern.replace("its owner's", "their owners'")
        onto = self.things(act.onto) if act.onto else ""
        words = pattern.format(who, this=self.this, It=it, onto=onto, loan=_loan(act))
        if self.by_another:
            words = words.replace("onto your battlefield", "onto the battlefield")
        if isinstance(act.to, s.ScriptPick) and act.to.ordered:
            words += " in any order" if act.to.how == "chosen" else " in a random order"
        return words

    def _are_yours(self, things: s.Things) -> bool:
        """Whether they are known to come from your own deck, hand or graveyard."""
        among = self._filter_of(things)
        if among is None:
            return things == self.card == p.RESULT and self.own_result
        if among.zone == "seen":
            return self.own_seen
        return among.whose == s.YOU and among.zone in ("deck", "hand", "graveyard")

    def _filter_of(self, things: s.Things) -> s.ScriptFilter | None:
        if isinstance(things, s.ScriptPick):
            return things.among
        return self.targets[things.slot].among if things.word == "target" else None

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
        return f"{words} {rest}" + _loan(act) * (act.verb == "plunder")

    def _damage(self, blow: s.ScriptDamage) -> str:
        verb = self.does(blow.by, "deal") if blow.by else "deal"
        if blow.divided:
            dealt = self.quantity(blow.amount, "damage", "damage")
            among = re.sub(r"^each of 1 (to|or) ", "up to ", self.things(blow.to))
            return f"{verb} {dealt} divided as you choose among {among}"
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
        said += ["loses all abilities"] * ("silenced" in change.keywords)
        for verb, words in (
            ("has" if self.standing else "gains", [w for w in change.keywords if w != "silenced"]),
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
        if len(step.makes) == 4 and "neutral" not in step.makes:
            return f"add {step.amount} mana of any element"
        return f"add {step.amount} {' or '.join(element.title() for element in step.makes)}"

    def _pay(self, step: s.ScriptPay) -> str:
        life = [f"{step.life} life"] * bool(step.life)
        return "pay " + " and ".join(
            [cost_text(step.mana)] * bool(step.mana.total or not life) + life
        )

    def _shield(self, step: s.ScriptShield) -> str:
        damage = "combat damage" if step.combat else "damage"
        damage += f" to {self.things(step.to)}" if step.to and step.of == "damage" else ""
        damage += f" from {self.things(step.by)}" if step.by else ""
        if step.of != "damage":
            damage = f"{step.of} {self.does(step.to or p.each(p.PLAYERS), 'gain')}"
        return {
            "prevent_all": f"prevent all {damage}",
            "prevent": f"reduce all {damage} by {step.amount}",
            "prevent_next": f"prevent the next {step.amount} {damage}",
            "add": f"increase all {damage} by {step.amount}",
            "double": f"double all {damage}",
        }[step.how] + LASTS[step.lasts]

    def _pricing(self, step: s.ScriptPricing) -> str:
        spells, number, several = step.spells, step.amount.number, not step.once
        size = (
            f"{abs(number)} {'Neutral ' * (step.of != 'clamor')}{'more' if number > 0 else 'less'}"
        )
        if step.of == "attach":
            return f"attaching costs you {size}{LASTS[step.lasts]}"
        when = p.PLAYS[: 1 + step.sources]
        if spells is None:
            subject, several = "this spell", False
        elif step.once:
            subject = f"the next {self.played(when, spells)} this turn".replace("control", "play")
        elif spells == p.cards("ascendant", zone="stack", whose=s.YOU):
            subject, several = f"{self.possessive(s.YOU)} Ascendant", False
        elif spells.whose == s.YOU:
            subject = (
                f"{self.possessive(s.YOU)} {self.played(when, replace(spells, whose=None), True)}"
            )
        else:
            subject = self.played(when, spells, True)
        if step.of == "clamor":
            size = "no clamor" if number == p.NO_CLAMOR else f"{size} clamor"
        verb = ("make" if step.of == "clamor" else "cost") + "s" * (not several)
        return (
            f"{subject} {verb} {size}{self.scale(step.amount)}{LASTS[step.lasts] * (not step.once)}"
        )

    def _ban(self, ban: s.ScriptBan) -> str:
        who, among = self.things(ban.to), ban.among or p.cards()
        who = "each of them" if who == "them" else who
        if (who, ban.what) == ("you", "source_limit") and ban.lasts in ("turn", "forever"):
            span = "this" if ban.lasts == "turn" else "each"
            return f"you may play an additional Source {span} turn"
        if ban.what in RULES:
            said = RULES[ban.what].replace("has ", "have " if who in ("you", "they") else "has ")
            return f"{who} {said}{LASTS[ban.lasts]}"
        foes = "you" if among == replace(p.PLAYERS, whose=s.YOU) else self.noun(among, True)
        foes = {"boss": "the boss" if ban.what == "attack" else "bosses"}.get(foes, foes)
        return f"{who} cannot {BANS[ban.what][ban.unless]} {foes}{LASTS[ban.lasts]}"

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
    s.ScriptWatch: Sentences._watch,
    s.ScriptMode: lambda say, mode: say.text(mode.steps)[:-1],
}
