"""The noun phrases of rules text: things, amounts and conditions."""

import re
from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.terms import AnyKeyword, Cost
from decks.clamor.language.vocabulary import Standing

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
KEYWORDS = frozenset(get_args(AnyKeyword))
_SMALL = {"creature", "artifact", "treasure", *get_args(Standing)} - {"ascendant"}
_SUPERLATIVES = {
    ("most", "power"): "strongest",
    ("least", "power"): "weakest",
    ("most", "cost"): "costliest",
    ("least", "cost"): "cheapest",
    ("most", "clamor"): "loudest",
    ("least", "clamor"): "quietest",
}
RELATIONS = {
    "attacking_boss": "attacking the boss",
    "attacking_player": "attacking a player",
    "attacking_you": "attacking you",
    "blocking_this": "blocking this",
    "blocked_by_this": "blocked by this",
    "targeting_this": "targeting this",
    "targeting_you": "targeting you",
    "targeting_yours": "targeting a creature you control",
    "dying": "dying",
    "new": "that entered this turn",
    "has_attacked": "that attacked this turn",
    "was_damaged": "that was damaged this turn",
    "just_died": "that died this turn",
}
PAST = {
    "enters": "entered",
    "dies": "died",
    "attacks": "attacked",
    "blocks": "blocked",
    "is_damaged": "took damage",
    "casts": "cast",
    "plays_source": "played",
    "declares_attack": "attacked",
    "draws": "drew",
    "discards": "discarded",
    "gains_life": "gained life",
    "loses_life": "lost life",
    "gains_clamor": "gained clamor",
    "loses_clamor": "lost clamor",
    "rings": "rang a bell",
}
_STATS = {"creatures": "creature count", "sources": "Source count", "hand": "hand size"}
_HOLDINGS = {"sources": "Sources", "hand": "cards in hand"}
_COUNTED = ("things", "counters", "thresholds", "scars", "times", "deaths", "gear")
_UNITS = {"thresholds": "threshold", "scars": "Scar", "life": "life", "clamor": "clamor"}


def keyword_text(keyword: str) -> str:
    return keyword.replace("_", " ").capitalize()


def cost_text(cost: Cost) -> str:
    """`2 Neutral + 1 Fire`."""
    parts = ["X"] * bool(cost.x) + [f"{cost.neutral} Neutral"] * bool(cost.neutral)
    parts += [f"{cost.coloured.count(pip)} {pip.title()}" for pip in dict.fromkeys(cost.coloured)]
    return " + ".join(parts) or "0"


def series(words: Sequence[str], last: str) -> str:
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def plural(noun: str) -> str:
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun if noun == "Equipment" else noun + ("es" if noun.endswith(("s", "x", "h")) else "s")


def article(noun: str) -> str:
    if noun.startswith("other "):
        return f"an{noun}"
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def _qualities(trait: s.ScriptTrait) -> list[str]:
    named = [word if word in _SMALL else keyword_text(word) for word in trait.any_of]
    return named + [word.replace("-", " ") for word in trait.subtypes.split()]


def _cap(amount: s.ScriptAmount) -> str:
    return f", to a maximum of {amount.cap}" if amount.cap else ""


def _only_state(among: s.ScriptFilter) -> str | None:
    """`tapped` or `attacking the boss`, if the filter asks nothing else."""
    word = among.traits[0].any_of[0] if among.traits and among.traits[0].any_of else ""
    said = RELATIONS.get(word, word if word.endswith(("ed", "king")) else "")
    return said if among == p.cards(word) and not said.startswith("that") else None


class Phrases:
    """Names things in the order that they are printed, so that a second mention can be `it`."""

    def __init__(self, kind: str, targets: tuple[s.ScriptTarget, ...] = ()) -> None:
        self.kind, self.targets = kind, targets
        self.this = "this creature" if kind in ("token", "keyword") else f"this {kind}"
        self.by_boss = kind in ("boss", "behaviour")
        self.mentioned: set[int] = set()
        self.card: s.ScriptNamed | None = None
        """What `it` would mean."""
        self.player: s.ScriptNamed | None = None
        """What `that player` would mean."""
        self.involved = "the triggering player"
        """The player of the trigger's event, where `that player` would name nobody."""
        self.sweeps_cards = False
        """Whether the step has said `each` of cards, and so named no player."""
        self.created = False
        """Whether the result is new tokens, which `it` no longer means once another is named."""
        self.moved = self.many = False
        self.that, self.other = "that creature", "the other card"

    def things(self, things: s.Things) -> str:
        if isinstance(things, s.ScriptPick):
            self.sweeps_cards = things.how == "each" and not things.among.players
            return self._picked(things)
        if things.word == "affected":
            player = f"its {things.its}" if self.sweeps_cards else "that player"
            return player if things.its else "it"
        if things.its:
            if things == self.player:
                return "that player"
            owner, self.player = self._owned(replace(things, its=None), things.its), things
            return owner
        return self._target(things) if things.word == "target" else self._named(things)

    def possessive(self, things: s.Things) -> str:
        if things == self.card and not self.many:
            return "its"
        name = self.things(things)
        return {"you": "your", "they": "their", "it": "its"}.get(name, f"{name}'s")

    def _owned(self, things: s.Things, noun: str) -> str:
        if isinstance(things, s.ScriptNamed) and things.word == "target" and things != self.card:
            return f"the {noun} of {self.things(things)}"
        return f"{self.possessive(things)} {noun}"

    def _named(self, named: s.ScriptNamed) -> str:
        if named.word == "result":
            if self.created and not self.moved and self.card not in (None, p.SELF, named):
                self.card, self.many = named, False
                return "each created token"
            return (
                "them" if self.many else "it" if self.moved or named == self.card else "that card"
            )
        cards = {
            "self": self.this,
            "bearer": "its bearer",
            "that": self.that,
            "other": self.other,
            "paid": "the sacrificed card",
            "boss": "the boss",
        }
        if named == p.SELF and self.kind in ("action", "reaction"):
            return self.this
        if named.word in cards:
            self.card, self.moved, self.many = named, False, False
            return cards[named.word]
        you = "its prey" if self.by_boss else "you"
        if named.word in ("that_player", "active", "defending"):
            last, self.player = self.player, named
            if named.word == "that_player":
                return "that player" if last == named else self.involved
        return {
            "you": you,
            "opponents": "your opponents",
            "they": "they",
            "active": "the active player",
            "defending": "the defending player",
        }[named.word]

    def _target(self, named: s.ScriptNamed) -> str:
        aim = self.targets[named.slot]
        first, alone = named.slot not in self.mentioned, aim.most == 1
        self.mentioned.add(named.slot)
        again = f"the {ORDINALS[named.slot]} target" if self.targets[1:] else "that target"
        if aim.among.cards or aim.among.boss:
            if named == self.card and not self.moved and not aim.among.players:
                again = "it" if alone else "each of them"
            self.card, self.moved, self.many = named, False, not alone
        else:
            again, self.player = "that player" if named == self.player and alone else again, named
        return self._aimed(aim) if first else again

    def _aimed(self, aim: s.ScriptTarget) -> str:
        among, several = aim.among, aim.most > 1
        if among == p.BOSSES:
            return "target boss" if aim.fewest else "up to 1 target boss"
        if replace(among, other=False) == p.cards("creature", players=True, boss=True):
            noun = "other " * among.other + ("targets" if several else "target")
            single = f"any {noun}"
        else:
            noun = (
                "other " * among.other + "target " + self.noun(replace(among, other=False), several)
            )
            single = f"an{noun}" if among.other else noun
        if aim.most == 30:
            return f"any number of {noun}"
        if not aim.fewest:
            return f"each of up to {aim.most} {noun}" if several else f"up to 1 {noun}"
        if not several:
            return single
        span = {aim.most: "", aim.most - 1: f"{aim.fewest} or "}.get(
            aim.fewest, f"{aim.fewest} to "
        )
        return f"each of {span}{aim.most} {noun}"

    def _picked(self, pick: s.ScriptPick) -> str:
        among, several = pick.among, pick.count > 1
        if among.zone == "seen" and not (among.traits or among.bounds):
            noun = "of them"
        else:
            noun = self.noun(among, several)
        if pick.ordered:
            return "the rest"
        if pick == p.each(p.cards("ascendant", whose=s.YOU)) and not self.by_boss:
            return "your Ascendant"
        if pick.how == "each":
            return "the rest" if noun == "of them" else f"each {noun}"
        if pick.how in ("chosen", "random"):
            count = "any number" + " of" * (noun != "of them") if pick.count == 30 else ""
            count = count or "up to " * pick.up_to + str(pick.count)
            one = count == "1" and noun != "of them"
            noun = "random " * (pick.how == "random") + noun
            return article(noun) if one else f"{count} {noun}"
        best = "newest" if pick.how == "first" else _SUPERLATIVES.get((pick.how, pick.stat))
        if best is None:
            stat = _HOLDINGS.get(pick.stat, pick.stat.replace("_", " "))
            return f"the {noun} with the {pick.how} {stat}"
        if among.whose == s.YOU and among.zone == "battlefield" and among.cards:
            return f"{self.possessive(s.YOU)} {best} {self.noun(replace(among, whose=None))}"
        return f"the {best} {noun}"

    def noun(self, among: s.ScriptFilter, several: bool = False) -> str:
        """`enemy creature with Flying`, with no article."""
        person = {p.OPPONENTS: "opponent", s.YOU: "friendly player", None: "player"}.get(
            among.whose
        )
        others = [plural(person or "player") if several else person or "player"] * among.players
        if among.bounds and others and not among.cards:
            others[0] += f" with {' and '.join(map(self._bound, among.bounds))}"
        others += ["the boss" if among.cards or among.players else "boss"] * among.boss
        return series([self._card(among, several), *others] if among.cards else others, "or")

    def _card(self, among: s.ScriptFilter, several: bool) -> str:
        related = [t for t in among.traits if t.any_of and t.any_of[0] in RELATIONS]
        traits = [t for t in among.traits if t not in related]
        words = [t for t in traits if not t.subtypes and set(t.any_of) <= KEYWORDS]
        kinds = [t for t in traits if not t.negated and set(t.any_of or "x") <= set(p.KINDS)]
        head = {"battlefield": "", "stack": "spell"}.get(among.zone, "card")
        heads = [head or "permanent"]
        kinds = kinds or [t for t in traits if t.subtypes and not t.negated]
        kinds = kinds or [t for t in traits if t in (p.trait("token"), p.trait("ascendant"))]
        if kinds and not head:
            heads = _qualities(kinds[-1])
            traits.remove(kinds[-1])
        enemy = among.whose == p.OPPONENTS and among.zone in ("battlefield", "stack")
        said = ["other"] * among.other + ["enemy"] * enemy
        for each in traits:
            if each not in words:
                named = _qualities(each)
                said += [f"non-{word}" for word in named] if each.negated else [series(named, "or")]
        said.append(series([plural(word) if several else word for word in heads], "or"))
        said += [] if enemy else [self._place(among)]
        tests = [self._bound(bound) for bound in among.bounds]
        tests += [series(_qualities(t), "or") for t in words if not t.negated]
        said += [f"with {' and '.join(tests)}"] if tests else []
        said += [f"without {series(_qualities(t), 'or')}" for t in words if t.negated]
        said += ["that is not " * t.negated + RELATIONS[t.any_of[0]] for t in related]
        return " ".join(filter(None, said))

    def _place(self, among: s.ScriptFilter) -> str:
        whose = among.whose
        if among.zone == "seen":
            return "from among them"
        if among.zone in ("battlefield", "stack"):
            return self.does(whose, "control") if whose else ""
        owner = "a" if whose is None else "an opponent's" if whose == p.OPPONENTS else ""
        return f"in {owner or self.possessive(whose or s.YOU)} {among.zone}"

    def does(self, things: s.Things, verb: str) -> str:
        """`you draw`, `target player draws`."""
        who = self.things(things)
        who = {"them": "they"}.get(who, who)
        if who not in ("you", "they", "your opponents"):
            verb = {"have": "has", "may": "may", "search": "searches"}.get(verb, f"{verb}s")
        return f"{who} {verb}"

    def _bound(self, bound: s.ScriptBound) -> str:
        if bound.stat == "counters" and (bound.at_least, bound.at_most) == (s.ONE, None):
            return article(f"{bound.counter} counter on it".strip())
        if bound.stat == "counters" and (bound.at_least, bound.at_most) == (None, s.ZERO):
            return f"no {bound.counter} counters on it"
        stat = {"clamor": "Clamor", "counters": f"{bound.counter} counters"}
        return f"{stat.get(bound.stat, bound.stat).strip()} {self._limits(bound)}"

    def _limits(self, limits: s.ScriptBound | s.ScriptCheck) -> str:
        least, most = limits.at_least, limits.at_most
        if least and most:
            return (
                self.value(most) if least == most else f"{self.value(least)} to {self.value(most)}"
            )
        limit = least or most or s.ZERO
        if limit.per and limit.plus == (1 if least else -1):
            return f"{'more' if least else 'less'} than {self.value(replace(limit, plus=0))}"
        if limit.per and limit.per.what != "x":
            return f"at {'least' if least else 'most'} {self.value(limit)}"
        return "0" if most == s.ZERO else f"{self.value(limit)} or {'more' if least else 'less'}"

    def value(self, amount: s.ScriptAmount) -> str:
        """`3`, `X`, `half your clamor`."""
        if amount.per is None:
            return str(amount.number)
        times = {1: "", 2: "twice "}.get(abs(amount.number), f"{abs(amount.number)} times ")
        share = f" divided by {amount.every}" * (amount.every > 2)
        share += ", rounded up" * amount.round_up
        share += f" {'plus' if amount.plus > 0 else 'minus'} {abs(amount.plus)}" * bool(amount.plus)
        return f"{times}{'half ' * (amount.every == 2)}{self.total(amount.per)}{share}"

    def capped(self, amount: s.ScriptAmount) -> str:
        return self.value(amount) + _cap(amount)

    def total(self, count: s.ScriptCount) -> str:
        what, of = count.what, count.of or s.YOU
        if what in ("x", "event", "dealt"):
            return {"x": "X", "event": "that amount"}.get(what, "the damage or life lost this way")
        if what == "sum":
            return f"the amount of {self.unit(count, several=True)}"
        if of == p.each(p.PLAYERS) and what == "clamor":
            return "the table's clamor"
        if what in _COUNTED:
            return f"the number of {self.unit(count, several=True)}"
        boss = of == p.BOSS or (of == p.SELF and self.kind == "boss")
        stat = "attack" if boss and what == "power" else _STATS.get(what, what.replace("_", " "))
        if isinstance(of, s.ScriptPick) and of.how == "each":
            return f"the total {stat} of {self.things(of)}"
        return self._owned(of, stat)

    def unit(self, count: s.ScriptCount, several: bool) -> str:
        """What is counted, as it follows `for each`."""
        what, of, ending = count.what, count.of or s.YOU, "s" * several
        if what == "things" and isinstance(of, s.ScriptPick):
            return self.noun(of.among, several)
        if what == "things":
            noun = self.noun(count.only, several) if count.only else f"card{ending}"
            return f"{noun} affected this way"
        if what in ("times", "sum", "deaths", "gear"):
            return self._rarer_unit(count, ending)
        if what == "counters":
            return f"{count.counter} counter{ending} on {self.things(of)}".strip()
        if of == p.each(p.PLAYERS) and what == "clamor":
            return "clamor at the table"
        if what in _UNITS and not (what == "clamor" and of == self.card and not self.moved):
            noun = _UNITS[what] + ending * what.endswith("s")
            return f"{noun} {self.does(of, 'have')}" + " passed" * (what == "thresholds")
        return f"point{ending} of {self.total(count)}"

    def _rarer_unit(self, count: s.ScriptCount, ending: str) -> str:
        of = count.of or s.YOU
        if count.what == "deaths":
            return f"time{ending} {self.possessive(of)} Ascendant has died"
        if count.what == "gear":
            return f"Equipment attached to {self.things(of)}"
        if count.what == "times":
            return f"time{ending} {self._recalled(count)}"
        verb, _, what = PAST[count.happened[0]].partition(" ")
        return f"{what} {self.one(of)} {verb} this turn"

    def one(self, things: s.Things) -> str:
        """`a creature`, for an event that is about any one of them."""
        if isinstance(things, s.ScriptPick) and things.how == "each":
            said = self.things(things)
            return said if said == "your Ascendant" else article(said.removeprefix("each "))
        return self.things(things)

    def played(
        self, when: Sequence[str], only: s.ScriptFilter | None, several: bool = False
    ) -> str:
        """What is drawn, discarded, cast or played, with no article."""
        only = only or p.cards(*["source"] * (tuple(when) == ("plays_source",)), zone="stack")
        noun = self.noun(only, several)
        return noun if tuple(when) == ("casts",) else re.sub(r"\bspell", "card", noun, count=1)

    def _recalled(self, count: s.ScriptCount) -> str:
        when = count.happened
        said = f"{self.one(count.of or s.YOU)} {PAST[when[-1]]}"
        if when[0] in (*p.PLAYS, "draws", "discards"):
            said += f" {article(self.played(when, count.only))}"
        return f"{said} this turn"

    def scale(self, amount: s.ScriptAmount) -> str:
        if amount.per is None:
            return ""
        every = "each" if amount.every == 1 else f"every {amount.every}"
        return f" for {every} {self.unit(amount.per, amount.every > 1)}{_cap(amount)}"

    def quantity(self, amount: s.ScriptAmount, noun: str, nouns: str, between: str = "") -> str:
        """`2 cards`, `X cards`, `cards equal to its power` or `1 card for each Scar you have`."""
        per, plain = amount.per, amount.number == amount.every == 1
        if per and (amount.plus or amount.round_up or (amount.cap and plain)):
            return f"{nouns}{between} equal to {self.capped(amount)}"
        if per and plain and per.what in ("x", "event"):
            that = "that much" if noun == nouns else "that many"
            return f"{'X' if per.what == 'x' else that} {nouns}{between}"
        if per and plain and per.what not in (*_COUNTED, *_UNITS):
            return f"{nouns}{between} equal to {self.total(per)}"
        return (
            f"{amount.number} {noun if amount.number == 1 else nouns}{between}{self.scale(amount)}"
        )

    def checks(self, checks: Sequence[s.ScriptCheck]) -> str:
        return " and ".join(map(self._check, checks))

    def _check(self, check: s.ScriptCheck) -> str:
        count, of = check.count, check.count.of or s.YOU
        sure = {(s.ONE, None): True, (None, s.ZERO): False}.get((check.at_least, check.at_most))
        if sure is not None and count == s.ScriptCount(of=p.each(p.BOSSES)):
            return "a boss lives" if sure else "no boss lives"
        if sure is not None and count.what == "turn":
            whose = self.possessive(of).replace("each opponent", "an opponent")
            return f"it is {'' if sure else 'not '}{whose} turn"
        if sure and count.what == "times":
            return self._recalled(count)
        if sure and count == s.ScriptCount(what="deaths", of=s.YOU):
            return "your Ascendant has died"
        if (
            sure is not None
            and count.what == "things"
            and count.only
            and isinstance(of, s.ScriptNamed)
        ):
            subject = f"{self.things(of)} is {'' if sure else 'not '}"
            if (state := _only_state(count.only)) and (sure or state not in RELATIONS.values()):
                return subject + state
            among = replace(count.only, zone="stack")
            return subject + article(re.sub(r"\bspell", "card", self.noun(among), count=1))
        if sure is not None and count.what == "things" and isinstance(of, s.ScriptPick):
            noun = self.noun(of.among)
            return f"there is {article(noun) if sure else 'no ' + noun}"
        return f"{self.total(count)} is {self._limits(check)}"
