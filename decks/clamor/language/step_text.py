"""The sentence for each step that holds no other."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.phrases import Phrases, cost_text, keyword_text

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


def _loan(act: s.ScriptAct) -> str:
    return f". You may play what is exiled this way{_LOANS[act.until]}"


class StepSentences(Phrases):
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


PLAIN_STEPS: dict[type[s.Step], Callable[[StepSentences, Any], str]] = {
    s.ScriptAct: StepSentences._act,
    s.ScriptDamage: StepSentences._damage,
    s.ScriptFight: lambda say, step: f"{say.does(step.to, 'fight')} {say.things(step.against)}",
    s.ScriptChange: StepSentences._change,
    s.ScriptCounters: StepSentences._counters,
    s.ScriptCreate: StepSentences._create,
    s.ScriptMana: StepSentences._mana,
    s.ScriptPay: StepSentences._pay,
    s.ScriptShield: StepSentences._shield,
    s.ScriptPricing: StepSentences._pricing,
    s.ScriptBan: StepSentences._ban,
}
