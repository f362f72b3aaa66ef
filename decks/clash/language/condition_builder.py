"""The meaning of the grammar's phrases for numbers and conditions."""

from typing import Any

from msgspec.structs import replace

from decks.clash.language.part_builder import Fields, PartBuilder
from decks.clash.language.parts import (
    THAT,
    THIS,
    ClashCondition,
    ClashFilter,
    ClashPick,
    ClashTally,
)
from decks.clash.language.pronouns import IT
from decks.language.refusals import Senseless


class ConditionBuilder(PartBuilder):
    # How many

    def merged_per(self, tally: Fields) -> Fields:
        return {"per": ClashTally(**tally)}

    def count_of(self, which: ClashFilter) -> Fields:
        return {"of": "count", "filter": which}

    def whose(self, pick: ClashPick) -> Fields:
        return {"whose": pick.who}

    def sacrificed(self) -> Fields:
        return {"whose": "sacrificed"}

    def its_strength(self, strength: Fields) -> Fields:
        return strength | {"whose": IT}

    def damage_on(self, whose: Fields) -> Fields:
        return whose | {"of": "damage"}

    def counters_on(self, counter: str, whose: Fields) -> Fields:
        return whose | {"of": "counters", "counter": counter}

    def counter(self, word: str) -> str:
        return word.lower()

    def charge_counter(self) -> str:
        return "charge"

    # Conditions

    def at_least(self, number: int = 1) -> Fields:
        return {"test": "at_least", "number": number}

    def at_most(self, number: int = 0) -> Fields:
        return {"test": "at_most", "number": number}

    def over(self, number: int) -> Fields:
        return self.at_least(number + 1)

    def under(self, number: int) -> Fields:
        return self.at_most(number - 1)

    def another_one(self) -> Fields:
        return self.at_least() | {"other": True}

    def there_are(self, quantity: Fields, tally: Fields) -> Fields:
        quantity = dict(quantity)
        if quantity.pop("other", False):
            if "filter" not in tally:
                raise Senseless("There is no other of those.")
            tally = tally | {"filter": self.another_of(tally["filter"])}
        return quantity | {"tally": ClashTally(**tally)}

    def you_control(self, quantity: Fields, which: ClashFilter) -> Fields:
        return self.there_are(quantity, self.count_of(sided(which, "yours")))

    def they_control(self, quantity: Fields, which: ClashFilter) -> Fields:
        return self.there_are(quantity, self.count_of(sided(which, "enemy")))

    def you_lead(self, sign: Fields, which: ClashFilter) -> Fields:
        return {"test": "ahead" if sign["sign"] == "more" else "behind", "filter": which}

    def they_lead(self, sign: Fields, which: ClashFilter) -> Fields:
        return {"test": "behind" if sign["sign"] == "more" else "ahead", "filter": which}

    def row_has(self, quantity: Fields, which: ClashFilter) -> Fields:
        return self.are_in(quantity, which, {"where": "this_row"})

    def beside(self, who: ClashPick, which: ClashFilter) -> Fields:
        if who == THAT:
            raise Senseless("Only this card can be asked who is beside it.")
        return self.row_has(self.another_one(), which)

    def in_discard(self, quantity: Fields) -> Fields:
        return self.there_are(quantity, {"of": "discard"})

    def has_damage(self, who: ClashPick, quantity: Fields | None = None) -> Fields:
        return self.there_are(quantity or self.at_least(), self.damage_on(self.whose(who)))

    def is_whole(self, who: ClashPick) -> Fields:
        return self.is_so(who, {"states": ("undamaged",)})

    def of_class(self, classes: Fields) -> ClashFilter:
        return self.things(self.classed(classes))

    def this_alone(self) -> Fields:
        return self.alone(THIS)

    def survived(self, who: ClashPick) -> Fields:
        return self.negated(self.died(who))

    def are_in(self, quantity: Fields, which: ClashFilter, place: Fields) -> Fields:
        return self.there_are(quantity, self.count_of(self.placed(which, place)))

    def in_hand(self, quantity: Fields) -> Fields:
        return self.there_are(quantity, {"of": "hand"})

    def has_counters(self, who: ClashPick, quantity: Fields, counter: str) -> Fields:
        return self.there_are(quantity, self.counters_on(counter, self.whose(who)))

    def is_so(self, who: ClashPick, what: Fields | ClashFilter) -> Fields:
        which = self.things(what) if isinstance(what, dict) else what
        return {"test": f"{who.who}_is", "filter": which}

    def is_not(self, who: ClashPick, what: Fields | ClashFilter) -> Fields:
        return self.negated(self.is_so(who, what))

    def has_so(self, who: ClashPick, what: Fields) -> Fields:
        return self.is_so(who, self.with_keyword(what) if "gains" in what else what)

    def alone(self, who: ClashPick) -> Fields:
        if who == THAT:
            raise Senseless("Only this card can be asked to be alone.")
        others = ClashFilter(kinds=("unit",), where="this_row", other=True)
        return self.there_are(self.at_most(), self.count_of(others))

    def died(self, who: ClashPick) -> Fields:
        return {"test": f"{who.who}_died"}

    def it_died(self, victim: ClashPick) -> Fields:
        return self.died(THAT)

    def negated(self, condition: Fields) -> Fields:
        return condition | {"unless": not condition.get("unless")}

    def while_this(self, what: Fields) -> Fields:
        return self.is_so(self.it(), what)

    def enemy_turn(self) -> Fields:
        return {"test": "your_turn", "unless": True}


def sided(which: ClashFilter, side: Any) -> ClashFilter:
    if which.side not in ("any", side):
        raise Senseless("It cannot be on both sides.")
    return replace(which, side=side)


def condition_of(fields: Fields | None) -> ClashCondition | None:
    return ClashCondition(**fields) if fields else None
