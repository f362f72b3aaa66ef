"""Settling what `it` means, or refusing where a reader could take it two ways."""

from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from decks.clash.language import abilities as a
from decks.clash.language.antecedents import Antecedents
from decks.clash.language.parts import (
    THAT,
    THIS,
    ClashCondition,
    ClashFilter,
    ClashPick,
    ClashTally,
)
from decks.language.refusals import Senseless

IT: Any = "it"
"""In place of `this` or `that`, until the whole ability has been read."""
ITS_ROW: Any = "its_row"
THEY: Any = "they"
FORMER: Any = "former"
"""The first of two other pieces that a trigger names."""
BEARER: Any = "bearer"
"""The unit that an item is for."""


class DealtByIt(a.ClashDamage, frozen=True, kw_only=True, tag="dealt_by_it"):
    """Damage whose dealer is `it`, which must turn out to be this card."""


Script = TypeVar("Script", a.ClashTriggered, a.ClashActivated)

_UNCLEAR = (
    "\u201cIt\u201d could be this card or another. Write \u201cthis\u201d or \u201cthat unit\u201d."
)


def settled(ability: Script) -> Script:
    reader = _Reader(ability)
    if isinstance(ability, a.ClashActivated):
        ability = replace(ability, costs=tuple(map(reader.effect, ability.costs)))
    sentences = []
    for sentence in ability.sentences:
        reader = _Reader(ability) if ability.choose_one else reader
        condition = reader.condition(sentence.condition)
        effects = tuple(map(reader.effect, sentence.effects))
        sentences.append(replace(sentence, condition=condition, effects=effects))
    return replace(ability, sentences=tuple(sentences))


def about_this(condition: ClashCondition | None) -> ClashCondition | None:
    """In a standing ability there is nothing else for `it` to be."""
    return _Reader(None).condition(condition)


class _Reader:
    def __init__(self, ability: a.ClashTriggered | a.ClashActivated | None) -> None:
        self.known = Antecedents.of(ability) if ability else Antecedents()
        self.it: str | None = "this"
        self.two_others = self.hostile = self.arrives = self.invades = False
        self.is_spell = isinstance(ability, a.ClashTriggered) and ability.when == "is_cast"
        if isinstance(ability, a.ClashTriggered):
            gone = ability.when in ("kills", "burns", "devours")
            self.hostile = ability.when not in ("heals", "gangs_with")
            self.arrives = ability.when in ("enters", "moves", "enters_row")
            if ability.object and not gone:
                self.it, self.two_others = None, ability.subject is not None
            elif ability.subject or ability.when == "makes_villager":
                self.it = "that"
            if ability.subject and ability.object and gone:
                self.two_others = True

    def meant(self, harmful: bool | None = None) -> Any:
        """Between this card and its foe, harm is for the foe and help is for this card."""
        if self.it is None and (self.two_others or harmful is None or not self.hostile):
            raise Senseless(_UNCLEAR)
        return self.it or ("that" if harmful else "this")

    def effect(self, effect: Any) -> Any:
        if isinstance(effect, DealtByIt):
            if self.it not in ("this", None):
                raise Senseless("Only this card deals an ability's damage.")
            effect = a.ClashDamage(**asdict(effect))
        if getattr(effect, "player", "") == THEY:
            owner = "row_owner" if self.invades else "that_player"
            effect = replace(effect, player="same_player" if self.known.player else owner)
        pick = getattr(effect, "to", None)
        if per := getattr(effect, "per", None):
            effect = replace(effect, per=self.multiplier(per, pick))
        if self.two_others and (pick == THAT or getattr(effect, "player", "") == "that_player"):
            raise Senseless("Two pieces are named, and this could be either of them.")
        if pick:
            effect = replace(effect, to=self.pick(pick, a.is_harmful(effect)))
        if where := getattr(effect, "where", None):
            effect = replace(effect, where=self.place(where))
        if self.known.note(effect):
            self.it, self.two_others, self.invades = "that", False, False
        elif pick and not pick.filter and pick.who != IT:
            self.it = effect.to.who
        return effect

    def multiplier(self, per: ClashTally, pick: ClashPick | None) -> ClashTally:
        if per.whose != IT:
            return self.tally(per)
        if self.known.sacrificed:
            if not self.is_spell:
                raise Senseless(_UNCLEAR)
            return replace(per, whose="sacrificed")
        if pick and pick.filter:
            if not self.is_spell or self.known.noun:
                raise Senseless(_UNCLEAR)
            return replace(per, whose="each")
        return replace(per, whose="this") if pick == THIS else self.tally(per)

    def pick(self, pick: ClashPick, harmful: bool) -> ClashPick:
        if pick.who == IT:
            return replace(pick, who=self.meant(harmful))
        if pick.who == FORMER:
            return THAT
        if pick.who == BEARER:
            which = ClashFilter(kinds=("unit",), side="any" if harmful else "yours")
            return THAT if self.known.noun else ClashPick(who="target", filter=which)
        return replace(pick, filter=self.filter(pick.filter)) if pick.filter else pick

    def filter(self, which: ClashFilter) -> ClashFilter:
        """Where this card cannot be meant, `other` is other than what was last named."""
        which = replace(which, where=self.place(which.where))
        apart = (which.side, which.where) == ("any", "that_row") or which.side == "enemy"
        if which.other and (apart or self.is_spell):
            return replace(which, other=False, besides_that=self.known.noun is not None)
        return which

    def place(self, where: Any) -> Any:
        """With nothing else named, `that row` is the one that this card has come into."""
        if where == "that_row" and self.arrives and not self.known.noun:
            return "this_row"
        return self.row() if where == ITS_ROW else where

    def row(self) -> Any:
        if self.is_spell and not self.known.noun:
            return "this_row"
        return "this_row" if self.it == "this" or self.meant(True) == "this" else "that_row"

    def tally(self, tally: ClashTally) -> ClashTally:
        if tally.filter:
            return replace(tally, filter=self.filter(tally.filter))
        if tally.whose == FORMER:
            return replace(tally, whose="that")
        return replace(tally, whose=self.meant()) if tally.whose == IT else tally

    def condition(self, condition: ClashCondition | None) -> ClashCondition | None:
        if condition is None:
            return None
        if condition.tally:
            return replace(condition, tally=self.tally(condition.tally))
        who, _, test = condition.test.partition("_")
        if who in (IT, FORMER):
            condition = replace(condition, test=f"{self.meant() if who == IT else 'that'}_{test}")
        elif who in ("this", "that"):
            self.it = who
        if condition.test == "this_is" and condition.filter and not condition.unless:
            self.invades = condition.filter.where == "enemy_village"
        return condition
