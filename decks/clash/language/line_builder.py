"""The meaning of a whole line: its keywords, its printed facts and its checked abilities."""

import re
from typing import Any

import msgspec

from decks.clash.language import abilities as a
from decks.clash.language.ability_lint import ability_faults
from decks.clash.language.change_builder import ambush
from decks.clash.language.part_builder import CARD_OR_VILLAGER, Fields, merged
from decks.clash.language.parts import THIS, ClashChange, ClashFilter, ClashPick
from decks.clash.language.pronouns import ITS_ROW
from decks.clash.language.script_builder import SPELLS, LineItems
from decks.clash.language.standing_builder import StandingBuilder
from decks.language.refusals import Senseless

_MAKES_VILLAGERS = a.ClashActivated(
    tax=True, sentences=(a.ClashSentence(effects=(a.ClashBirth(),)),)
)
_HOUSED = ClashPick(who="each", filter=ClashFilter(kinds=("villager",), where="housed"))
_SPELT_OUT = {
    "berserk": '"of":"damage"',
    "over_channel": '"op":"damage"',
    "tax_other": '"verb":"tax"',
    "vampiric_touch": '"op":"heal"',
    "healing": '"op":"heal"',
}
"""Keywords that may only be the title of an ability, with what shows in its data if they are."""


class LineBuilder(StandingBuilder):
    def line(self, *parts: LineItems) -> LineItems:
        found = [i if isinstance(i, dict) else self.checked(i) for items in parts for i in items]
        abilities = [item for item in found if not isinstance(item, dict)]
        if not (SPELLS.isdisjoint(self.subtypes) or a.is_spell(abilities)):
            raise Senseless("A spell or an item is never in play. Say what it does as it arrives.")
        # Every village does this, whether or not its text says so.
        return [item for item in found if self.kind != "village" or item != _MAKES_VILLAGERS]

    def checked(self, ability: a.Ability) -> a.Ability:
        try:
            checked: a.Ability = msgspec.convert(_finished(msgspec.to_builtins(ability)), a.Ability)
        except msgspec.ValidationError as error:
            why = str(error).partition(" - at `")[0].replace("`int`", "a number")
            why = why if "number" in why else "This is more than one ability can hold"
            raise Senseless(f"{why}.") from None
        for fault in ability_faults(checked, self.kind):
            raise Senseless(fault)
        return checked

    # Keywords and printed facts

    def keywords(self, *keywords: Fields) -> LineItems:
        return [merged(*keywords)]

    def waylay(self, bonus: Fields | None = None) -> Fields:
        return {"waylay": ambush(bonus)}

    def channel_limit(self, limit: int) -> Fields:
        return {"gains": ("over_channel",), "channel_limit": limit}

    def trait(self, key: str) -> Fields:
        return {"traits": (key,)}

    def circle(self, *parts: Any) -> LineItems:
        *amount, class_ = parts
        return [{"circle": {"class": class_["class_"], "amount": sum(amount) if amount else 1}}]

    def heals_for(self, amount: int) -> LineItems:
        return [self.healing(amount)]

    def nothing(self) -> LineItems:
        return []

    def supports(self, number: int) -> LineItems:
        return self.more_room(number) if self.kind == "building" else [{"supports": number}]

    def more_room(self, number: int) -> LineItems:
        return [{"more_room": number}]

    def villager(self, *parts: Fields) -> LineItems:
        fields = merged(*parts)
        if self.kind == "building" and fields.keys() - {"class_"} == {"attack", "defense", "life"}:
            trained = self.trains({"class_": fields.pop("class_")}) if "class_" in fields else []
            return [a.ClashStanding(to=_HOUSED, change=ClashChange(**fields), base=True), *trained]
        if self.kind != "village" or fields.keys() - {"attack", "defense", "life", "class_"}:
            raise Senseless("Only a village says what its villagers are: their stats and class.")
        return [{f"villager_{field.rstrip('_')}": value for field, value in fields.items()}]

    def trains(self, *parts: Fields) -> LineItems:
        *place, class_ = parts
        if any(each.get("where") not in ("here", "housed") for each in place):
            raise Senseless("A building changes the class of the villagers in it.")
        return self.villager(class_) if self.kind == "village" else self.standing(_HOUSED, class_)

    # A keyword or a title, and then what it does

    def titled(self, *parts: Any) -> LineItems:
        rule: LineItems = parts[-1]
        return rule

    def explained(self, keyword: Fields, rule: LineItems) -> LineItems:
        [name] = keyword["gains"]
        gives_it = self.standing(THIS, keyword) == rule
        return [keyword] if gives_it else rule if _spells_out(name, rule) else [keyword, *rule]

    def healing_explained(self, *parts: Any) -> LineItems:
        if not _spells_out("healing", parts[-1]):
            raise Senseless("Write Healing with its number, and the ability on its own line.")
        _check_number(parts)
        return self.titled(*parts)

    def ambush_explained(self, ambusher: Fields, *parts: Any) -> LineItems:
        _check_number(parts)
        data = msgspec.json.encode(parts[-1]).decode()
        if not any(sign in data for sign in (ambusher["when"], "face_down")):
            raise Senseless("This does not depend on being face down. Leave out the keyword.")
        return self.titled(*parts)

    def ambush_bonus(self, ambusher: Fields, *parts: Any) -> LineItems:
        _check_number(parts)
        fields = merged(*(part for part in parts if isinstance(part, dict)))
        wide = "attacks" if ambusher["when"] == "sneak_attacks" else "is_attacked"
        when, until = fields.pop("when", wide), fields.pop("until", "combat_ends")
        if fields.pop("object", None) or when not in (wide, ambusher["when"]):
            raise Senseless("Write this as an ability, without the keyword.")
        if until != "combat_ends":
            return self.trigger_last(self.alteration((THIS,), fields, {"until": until}), [ambusher])
        gains = {"gains": fields.pop("gains")} if "gains" in fields else {}
        name = "sneak_attack" if wide == "attacks" else "waylay"
        bonus: LineItems = [{name: ambush(fields)}] if fields else []
        return bonus + (self.combat_bonus(gains, ambusher) if gains else [])

    def ambush_effect(self, ambusher: Fields, body: Fields) -> LineItems:
        return self.triggered([ambusher], body)

    def unlimited(self) -> Fields:
        return {"gains": ("over_channel",)}

    def channel_cost(self, size: Fields, *this: ClashPick) -> Fields:
        return size

    def channelling(self, *parts: Any) -> LineItems:
        _check_number(parts)
        cost, gain = (part for part in parts if isinstance(part, dict))
        if gain:
            raise Senseless("Over Channel gives as much attack as the damage that is taken.")
        return [cost]

    def channelling_once(self, *parts: Any) -> LineItems:
        *_, damage, gain = parts
        if not gain:
            return [self.channel_limit(damage)]
        effects = self.alteration((THIS,), gain, {"until": "combat_ends"})
        sentences = self.in_order_to({"optional": True}, self.self_harm(damage), effects)
        return self.triggered([{"when": "attacks"}], self.body(sentences))


def _check_number(parts: tuple[Any, ...]) -> None:
    """What follows a keyword stands in for it, so it must have the keyword's number."""
    number, *rest = parts
    if isinstance(number, int) and not re.search(
        rf":{number}\b", msgspec.json.encode(rest).decode()
    ):
        raise Senseless("The keyword's number is not the one that follows. Write one of them.")


def _spells_out(keyword: str, rule: LineItems) -> bool:
    return keyword in _SPELT_OUT and _SPELT_OUT[keyword] in msgspec.json.encode(rule).decode()


def _finished(data: Any, removes: bool = False) -> Any:
    """An ability's data, with what was left open until all of it had been read."""
    if isinstance(data, list | tuple):
        return [_finished(each, removes) for each in data]
    if not isinstance(data, dict):
        # Wherever no other piece is in question, `its row` is this card's.
        return "this_row" if data == ITS_ROW else data
    if "op" in data:
        removes = data["op"] == "sacrifice" or data.get("verb") == "destroy"
    if tuple(data.get("kinds", ())) == CARD_OR_VILLAGER:
        data = data | {"kinds": ["unit", *["building"] * removes, "villager"]}
    if data.get("other") and data["side"] == "enemy":
        data = data | {"other": False}
    return {field: _finished(value, removes) for field, value in data.items()}
