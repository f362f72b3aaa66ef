"""The meaning of the grammar's phrases for changes to a piece's stats and keywords."""

from decks.clash.language.condition_builder import ConditionBuilder
from decks.clash.language.part_builder import Fields, merged
from decks.clash.language.parts import (
    ClashChange,
    ClashTally,
)
from decks.language.refusals import Senseless


class ChangeBuilder(ConditionBuilder):
    def signed(self, number: int) -> int:
        return number

    def minus(self, number: int) -> int:
        return -number

    def stat(self, number: int, name: Fields) -> Fields:
        return {name["stat"]: number}

    def triple(self, attack: int, defense: int, life: int) -> Fields:
        return {"attack": attack, "defense": defense, "life": life}

    stats = triple

    def pair(self, attack: int, other: int) -> Fields:
        if other:
            raise Senseless(
                f"This could be defense or life. Write {attack:+}/{other:+}/+0 for defense, "
                f"or {attack:+}/+0/{other:+} for life."
            )
        return {"attack": attack}

    def least_range(self, number: int) -> Fields:
        return {"least_range": number}

    def healing(self, number: int) -> Fields:
        return {"healing": number}

    def ambush_of(self, attack: int) -> Fields:
        return {"attack": attack}

    def sneak_attack(self, bonus: Fields | None = None) -> Fields:
        return {"sneak_attack": ambush(bonus)}

    def loses(self, *keywords: Fields) -> Fields:
        return {"loses": merged(*keywords)["gains"]}

    def loses_stat(self, number: int, name: Fields) -> Fields:
        if name["stat"] == "life":
            raise Senseless("Say when it loses life, or write \u201cgets -1 life\u201d.")
        return self.stat(-number, name)

    def cannot_use(self, *keywords: Fields) -> Fields:
        return self.loses(*keywords)

    def shielded(self, number: int) -> Fields:
        return {"shield": number}

    def extra_damage(self, number: int) -> Fields:
        return {"attack": number}

    def damage_taken(self, number: int, sign: Fields) -> Fields:
        return {"damage_taken": number if sign["sign"] == "more" else -number}


def ambush(bonus: Fields | None) -> Fields:
    given = {stat: n for stat, n in (bonus or {"attack": 2}).items() if n}
    if given.keys() - {"attack", "defense"}:
        raise Senseless("That bonus is to attack or defense.")
    return {"attack": 0, "defense": 0} | given


def change_of(fields: Fields) -> tuple[ClashChange, ClashTally | None]:
    """With what multiplies its stats."""
    fields = dict(fields)
    if bonus := fields.get("sneak_attack"):
        if bonus["defense"]:
            raise Senseless("A Sneak Attack that is given adds only attack.")
        fields["sneak_attack"] = bonus["attack"]
    per = fields.pop("per", None)
    return ClashChange(**fields), per
