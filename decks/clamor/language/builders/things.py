"""What the grammar's names, pronouns, targets and picks refer to."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.phrases import ORDINALS
from decks.language.grammar import Builder, Phrase
from decks.language.refusals import Senseless
from decks.language.words import Word

T = TypeVar("T")
Filter = s.ScriptFilter
Tail = Callable[[Filter], Filter]
X = s.ScriptAmount(per=s.ScriptCount(what="x"))
ANY_TARGET = p.cards("creature", players=True, boss=True)
_TWO_PARTIES = ("attach_to", "harm", "have_fight")
_BEST: dict[str, tuple[Any, Any]] = {
    "strongest": ("most", "power"),
    "weakest": ("least", "power"),
    "costliest": ("most", "cost"),
    "cheapest": ("least", "cost"),
    "loudest": ("most", "clamor"),
    "quietest": ("least", "clamor"),
    "newest": ("first", "power"),
}


class Noun(NamedTuple):
    among: Filter
    plural: bool


class Term(NamedTuple):
    """Words of which any will do, and whether the last was written as a plural."""

    words: tuple[str, ...]
    plural: bool
    negated: bool = False


class Limits(NamedTuple):
    at_least: s.ScriptAmount | None
    at_most: s.ScriptAmount | None
    other: bool = False


class Extent(NamedTuple):
    fewest: int
    most: int


class Scale(NamedTuple):
    amount: s.ScriptAmount
    equal: bool
    added: bool = False


def got(parts: tuple[Any, ...], kind: type[T] | Any, default: Any = None) -> Any:
    """The first part of this type. Rules with optional parts are told apart by type."""
    return next((part for part in parts if isinstance(part, kind)), default)


def swapped(part: Any, old: object, new: object) -> Any:
    """The part, or tuple of parts, with `new` wherever it had `old`."""
    if isinstance(part, s.Part):
        if part == old:
            return new
        return replace(
            part, **{f: swapped(getattr(part, f), old, new) for f in part.__struct_fields__}
        )
    return tuple(swapped(item, old, new) for item in part) if isinstance(part, tuple) else part


class ThingsBuilder(Builder):
    """Parts are built in the order written, so it knows what `it` and `that player` mean."""

    def __init__(self, kind: str, cards: Mapping[str, ClamorCard]) -> None:
        self.kind, self.known = kind, cards
        self.at = Word("", "", 1, 1)
        self.targets: list[s.ScriptTarget] = []
        self.card: s.ScriptNamed | None = p.BOSS if kind == "behaviour" else None
        self.noun_card: s.ScriptNamed | None = None
        """What `that creature` means, which is never the card itself."""
        self.player: s.ScriptNamed | None = None
        self.earlier_player: s.ScriptNamed | None = None
        self.moved = self.sweeping = self.player_last = False
        self.buried = False
        """Whether the card speaks of itself as being in the graveyard."""
        self.event: tuple[str, ...] = ()
        self.has_player = True
        self.hits_a_player = self.about_a_boss = False
        self.has_created = False
        self.mentions = 0
        self.apart: s.Things | None = None
        """What is doing something to `it`, and so is not `it`."""
        self.earlier: tuple[s.ScriptNamed | None, bool] = (None, False)
        """The card mentioned before the last, and whether it was moved."""
        self.torn = False
        """Whether `it` could be either of the two cards in the trigger's event."""
        self.champion: Any = None
        """Your Ascendant, if a condition has just spoken of it."""
        self.loose_it = False
        """Whether `it` has been taken for the bearer, for want of anything else."""
        self.measured: s.ScriptAmount | None = None
        """What `that much` means, if not the size of the trigger's event."""

    def build(self, phrase: Phrase) -> Any:
        parts, apart = [], self.apart
        for part in phrase.parts:
            mentions = self.mentions
            parts.append(self.build(part) if isinstance(part, Phrase) else part)
            if phrase.rule in _TWO_PARTIES and self.mentions > mentions:
                self.apart = self.card
        self.apart = apart
        self.at = phrase.at or self.at
        try:
            return self.meaning(phrase.rule, parts)
        except Senseless as fault:
            fault.at = fault.at or phrase.at
            raise

    def meaning(self, rule: str, parts: list[Any]) -> Any:
        if rule.startswith("is_"):
            return rule.removeprefix("is_")
        if rule in (
            "state",
            "half_of",
            "more_verb",
            "element",
            "ordinal",
            "best",
            "zone",
            "other",
            "tapped",
            "word_itself",
            "someone",
        ):
            return self.at.stem
        return getattr(self, rule)(*parts)

    def same(self, part: T) -> T:
        return part

    def plus(self) -> int:
        return 1

    def minus(self) -> int:
        return -1

    def stat(self) -> str:
        return {"attack": "power", "full": "full_health"}.get(self.at.stem, self.at.stem)

    # Things already known

    def _card(self, named: s.ScriptNamed) -> s.ScriptNamed:
        self.earlier = self.earlier if named == self.card else (self.card, self.moved)
        self.card, self.moved, self.sweeping, self.player_last = named, False, False, False
        self.torn, self.champion, self.mentions = False, None, self.mentions + 1
        if named != p.SELF:
            self.noun_card = named
        return named

    def _player(self, named: s.ScriptNamed) -> s.ScriptNamed:
        self.player, self.player_last = named, True
        return named

    def itself(self, *_: str) -> s.ScriptNamed:
        if self.kind in ("action", "reaction", "treasure"):
            return p.SELF
        return self._card(p.BOSS if self.kind == "behaviour" else p.SELF)

    def you(self) -> s.ScriptNamed:
        return s.YOU

    def prey(self) -> s.ScriptNamed:
        if self.kind not in ("boss", "behaviour"):
            raise Senseless("Only a boss or a behaviour has prey.")
        return self._player(s.YOU)

    def boss(self) -> s.ScriptNamed:
        return self._card(p.BOSS)

    def a_boss(self) -> s.ScriptNamed:
        if self.at.text.lower() == "bosses":
            raise Senseless("Write “the boss”.")
        return self.boss()

    def bearer(self) -> s.ScriptNamed:
        return self._card(p.BEARER)

    def paid(self) -> s.ScriptNamed:
        return self._card(s.ScriptNamed(word="paid"))

    def it(self) -> s.ScriptNamed:
        if self.champion:
            return self.champion  # type: ignore[no-any-return]
        if self.card and self.card == self.apart:
            card, moved = self.earlier
            if card is None:
                raise Senseless("Say what “it” is.")
            self._card(card)
            self.moved = moved
        if self.card is None and self.kind == "equipment":
            self.loose_it = True
            return self.bearer()
        if self.card is None:
            return self.itself()
        return p.RESULT if self.moved else self.card

    def person(self) -> s.ScriptNamed:
        """“He” and “she” are the card itself, unless they could be another card or a player."""
        if self.kind not in ("creature", "token", "boss") or self.card not in (None, p.SELF):
            raise Senseless("Write “it”, “this” or “that player”.")
        if self.player and self.player_last:
            raise Senseless("Write “this” or “that player”.")
        return self.itself()

    def from_the_grave(self, card: s.ScriptNamed) -> s.ScriptNamed:
        self.buried |= card == p.SELF
        return card

    def its(self) -> s.ScriptNamed:
        if self.champion:
            return self.it()
        return s.ScriptNamed(word="affected") if self.sweeping else self.card or self.it()

    def them(self) -> s.ScriptNamed:
        return self.that_player() if self.player_last or not self.noun_card else self.that_card()

    def they(self) -> s.ScriptNamed:
        return self.them()

    def their(self) -> s.ScriptNamed:
        cards_last = self.card and not self.player_last and self.player == p.AFFECTED
        return self.card if self.card and cards_last else self.player or self.its()

    def that_card(self, *_: str) -> s.ScriptNamed:
        if self.noun_card is None:
            raise Senseless("No card has been mentioned for this to mean.")
        return (
            p.RESULT if self.moved and self.card == self.noun_card else self._card(self.noun_card)
        )

    def created_tokens(self) -> s.ScriptNamed:
        if not self.has_created:
            raise Senseless("No token has just been created.")
        return self._card(p.RESULT)

    def other_card(self) -> s.ScriptNamed:
        return self._card(p.OTHER)

    def that_player(self) -> s.ScriptNamed:
        if self.player is None:
            raise Senseless("No player has been mentioned for this to mean.")
        return self._player(self.player)

    def the_opponent(self) -> s.Things:
        return self.that_player() if self.player and self.player_last else self.every_opponent()

    def some_opponent(self) -> s.ScriptNamed:
        return self.target(Noun(p.ENEMIES, False))

    def active_player(self) -> s.ScriptNamed:
        return self._player(s.ScriptNamed(word="active"))

    def defending_player(self) -> s.ScriptNamed:
        if self.event in ((), ("declares_attack",)):
            return self._player(p.DEFENDING)
        if not (self.hits_a_player or p.WITH_A_DEFENDER.issuperset(self.event)):
            raise Senseless("No defending player takes part in this event.")
        return self.triggering_player()

    def triggering_controller(self) -> s.ScriptNamed:
        if not (self.event and p.OF_ONE_CARD.issuperset(self.event)):
            raise Senseless("Write “that creature's controller”.")
        return self.triggering_player()

    def killer(self) -> s.ScriptNamed:
        of_itself = self.kind == "creature" and self.card == p.SELF and not self.about_a_boss
        if self.event != ("dies",) or of_itself:
            raise Senseless("Only a boss that has died has a killer.")
        return self.triggering_player()

    def the_blocker(self) -> s.ScriptNamed:
        if self.event != ("is_blocked",):
            raise Senseless("Write \u201ceach creature blocking it\u201d.")
        return self.other_card()

    def the_attacker(self) -> s.ScriptNamed:
        return self.other_card() if self.event == ("blocks",) else self.that_card()

    def triggering_player(self) -> s.ScriptNamed:
        if self.event and not self.has_player:
            raise Senseless("No player takes part in this event.")
        return self._player(p.THAT_PLAYER)

    def named(self, things: s.Things) -> s.Things:
        """“A creature”, where it must be known beforehand, is a target."""
        if not isinstance(things, s.ScriptPick) or things.how != "chosen":
            return things
        extent = Extent(0 if things.up_to else things.count, things.count)
        return self.target(Noun(things.among, False), extent)

    def that_target(self) -> s.ScriptNamed:
        return self._aimed(len(self.targets) - 1)

    def nth_target(self, ordinal: str) -> s.ScriptNamed:
        return self._aimed(ORDINALS.index(ordinal))

    def _aimed(self, slot: int) -> s.ScriptNamed:
        if not 0 <= slot < len(self.targets):
            raise Senseless("There is no such target.")
        among, named = self.targets[slot].among, p.target(slot)
        if among.players:
            self._player(named)
        return self._card(named) if among.cards or among.boss else named

    def controller(self, of: s.Things, its: Any = "controller") -> s.ScriptNamed:
        if not isinstance(of := self.named(of), s.ScriptNamed) or self._is_player(of):
            raise Senseless("Name one card, such as a target, before its controller.")
        of = self.card if of == p.RESULT and self.moved and self.card else of
        return self._player(replace(of, its=its))

    def owner(self, of: s.Things) -> s.ScriptNamed:
        return self.controller(of, "owner")

    # Targets and picks

    def target(self, *parts: Any) -> s.ScriptNamed:
        among = got(parts, Noun, Noun(ANY_TARGET, False)).among
        if among.zone == "battlefield" and set(p.kinds_named(among) or "x") <= {
            "action",
            "reaction",
        }:
            among = replace(among, zone="stack")
        among = replace(among, other=among.other or any(isinstance(part, str) for part in parts))
        fewest, most = got(parts, Extent, Extent(1, 1))
        if among == p.BOSSES and most > 1:
            raise Senseless("There is only one boss at a time.")
        self.targets.append(s.ScriptTarget(among=among, fewest=fewest, most=most))
        return self.that_target()

    any_target = target

    def exactly(self, count: int) -> Extent:
        return Extent(count, count)

    def up_to(self, count: int) -> Extent:
        return Extent(0, count)

    def any_number(self) -> Extent:
        return Extent(0, 30)

    def between(self, fewest: int, most: int) -> Extent:
        return Extent(fewest, most)

    def listed(self, _: int, most: int) -> Extent:
        return Extent(1, most)

    def _pick(self, among: Filter, **fields: Any) -> s.ScriptPick:
        pick = s.ScriptPick(among=among, **fields)
        if among.cards:
            self.sweeping = pick.how == "each"
        if not among.cards and among.players:
            self.earlier_player = self.player
            self._player(p.AFFECTED)
        elif pick.how == "each":
            self.player = self.player or p.AFFECTED
        return pick

    def each(self, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among)

    def bare(self, noun: Noun) -> s.ScriptPick:
        if not noun.plural:
            raise Senseless("Say which: write “target”, “a” or “each” before this.")
        return self._pick(noun.among)

    def owned(self, whose: s.Things, noun: Noun) -> s.ScriptPick:
        if noun.among == p.ENEMIES and whose == s.YOU:
            return self._pick(p.ENEMIES)
        if not (noun.plural or p.trait("ascendant") in noun.among.traits):
            raise Senseless("Say which: write “target”, “a” or “each” before this.")
        return self._pick(self._of(whose, noun))

    def _of(self, whose: s.Things, noun: Noun) -> Filter:
        if noun.among == p.ENEMIES and whose == s.YOU:
            return p.ENEMIES
        among = self.controlled(whose)(noun.among)
        if not among.cards or noun.among.whose not in (None, among.whose):
            raise Senseless("Say once whose these are.")
        return among

    def some_owned(self, extent: Extent, whose: s.Things, noun: Noun) -> s.ScriptPick:
        return self.some(extent, noun._replace(among=self._of(whose, noun)))

    def one_of(self, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among, how="chosen")

    def another(self, noun: Noun) -> s.ScriptPick:
        return self._pick(replace(noun.among, other=True), how="chosen")

    def random(self, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among, how="random")

    def random_other(self, noun: Noun) -> s.ScriptPick:
        return self._pick(replace(noun.among, other=True), how="random")

    def random_enemy(self) -> s.ScriptPick:
        return self._pick(p.cards("creature", players=True, whose=p.OPPONENTS), how="random")

    def some(self, extent: Extent, noun: Noun) -> s.ScriptPick:
        if extent.fewest not in (0, extent.most):
            raise Senseless("Write a number, “up to” a number, or “any number”.")
        return self._pick(noun.among, how="chosen", count=extent.most, up_to=not extent.fewest)

    def the_rest(self) -> s.ScriptPick:
        return self._pick(Filter(zone="seen"))

    def best_of(self, best: str, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among, how=_BEST[best][0], stat=_BEST[best][1])

    def best_owned(self, whose: s.Things, best: str, noun: Noun) -> s.ScriptPick:
        return self.best_of(best, noun._replace(among=self._of(whose, noun)))

    def with_best(self, *parts: Any) -> Any:
        if not isinstance(parts[0], Noun):
            return parts
        noun, (how, stat) = parts
        if stat != "clamor" and (stat in p.PLAYER_STATS) == noun.among.cards:
            raise Senseless(f"That has no {stat}.")
        return self._pick(noun.among, how=how, stat=stat)

    def with_best_owned(self, whose: s.Things, noun: Noun, best: tuple[str, str]) -> Any:
        return self.with_best(noun._replace(among=self._of(whose, noun)), best)

    def every_player(self) -> s.ScriptPick:
        return self._pick(p.PLAYERS)

    def every_opponent(self) -> s.ScriptPick:
        return self._pick(p.ENEMIES)

    def controlled(self, who: s.Things) -> Tail:
        if isinstance(who, s.ScriptPick) and who.among in (p.ENEMIES, p.PLAYERS):
            whose = who.among.whose
            self.player, self.player_last = self.earlier_player, False
        elif isinstance(who, s.ScriptNamed) and self._is_player(who):
            whose = who
        else:
            raise Senseless("Only a player has cards.")

        def narrowed(among: Filter) -> Filter:
            if among.players or not among.cards:
                raise Senseless("Only cards are controlled.")
            return replace(among, whose=whose)

        return narrowed

    def _is_player(self, who: s.Things) -> bool:
        if isinstance(who, s.ScriptPick):
            return who.among.players and not who.among.cards
        if who.word == "target" and not who.its:
            return self.targets[who.slot].among.players and not self.targets[who.slot].among.cards
        return bool(who.its) or who.word in p.PLAYER_WORDS
