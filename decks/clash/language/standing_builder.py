"""The meaning of the grammar's phrases for standing abilities and changes to costs."""

from typing import Any

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.ability_lint import housing_part, is_housing
from decks.clash.language.change_builder import change_of
from decks.clash.language.condition_builder import condition_of, sided
from decks.clash.language.effect_builder import Picks
from decks.clash.language.part_builder import Fields, merged
from decks.clash.language.parts import THAT, THIS, ClashChange, ClashFilter, ClashPick
from decks.clash.language.pronouns import IT, about_this
from decks.clash.language.script_builder import LineItems, ScriptBuilder
from decks.language.refusals import Senseless

_FOR_COMBAT = {"until": "combat_ends"}
_FROM_AFAR = ClashFilter(kinds=("unit",), where="other_row")


def _held(parts: tuple[Any, ...]) -> tuple[ClashPick, list[Any]]:
    """Whose ability it is, which is this card's unless others are named, and the other parts."""
    holder = next((part for part in parts if isinstance(part, ClashPick) and part.filter), THIS)
    return holder, [part for part in parts if not isinstance(part, ClashPick)]


class StandingBuilder(ScriptBuilder):
    def standing(self, holder: ClashPick, changes: Fields, when: Fields | None = None) -> LineItems:
        if "shield" in changes:
            raise Senseless("Say when this happens, since a shield is used up.")
        change, per = change_of(changes)
        if per and per.of == "gang" and not when:
            return self.combat_bonus(holder, changes, {"when": "gangs_up"})
        if holder.filter and IT in ((when or {}).get("test", "")[:2], per and per.whose):
            raise Senseless(
                "This could be about each of them, or this card. Write \u201cthis\u201d."
            )
        ability = a.ClashStanding(
            to=THIS if holder.filter is None else holder,
            change=change,
            per=replace(per, whose="this") if per and per.whose == IT else per,
            condition=about_this(condition_of(when)),
        )
        if not is_housing(ability):
            return [ability]
        own = housing_part(change)
        rest = replace(
            change,
            attack=change.attack - own.attack,
            defense=change.defense - own.defense,
            class_=None,
        )
        given = {"housing_attack": own.attack, "housing_defense": own.defense, "class": own.class_}
        facts: LineItems = [{field: value for field, value in given.items() if value}]
        return facts + ([replace(ability, change=rest)] if rest != type(rest)() else [])

    def standing_after(self, when: Fields, holder: ClashPick, changes: Fields) -> LineItems:
        return self.standing(holder, changes, when)

    def own_standing(self, changes: Fields, when: Fields | None = None) -> LineItems:
        return self.standing(THIS, changes, when)

    def two_standings(self, holder: ClashPick, *parts: Fields) -> LineItems:
        return self.standing(holder, *parts[:2]) + self.standing(holder, *parts[2:])

    def standing_gift(self, *parts: Any) -> LineItems:
        holder, gifts = _held(parts)
        return self.standing(holder, merged(*gifts))

    def played_standing(self, each: ClashPick, played: Fields, changes: Fields) -> LineItems:
        which = self._as_played(each, played)
        if changes == {"rules": ("enters_untaxed",)}:
            return self.standing(self.each_of(which), changes)
        effects = self.alteration((THAT,), changes)
        return self.trigger_last(effects, self.event(which, {"when": "is_played"}))

    def hardened(self, picks: Picks, amount: int, *when: Fields) -> LineItems:
        return [
            each for pick in picks for each in self.standing(pick, self.lessened(amount), *when)
        ]

    def softened(self, party: ClashPick | ClashFilter, amount: int) -> LineItems:
        return self.standing(self._sheltered(party), self.lessened(amount))

    def softened_for(self, amount: int, each: ClashPick) -> LineItems:
        return self.standing(each, self.lessened(amount))

    def softened_once(self, party: ClashPick | ClashFilter, amount: int) -> LineItems:
        return [a.ClashStanding(to=self._sheltered(party), change=ClashChange(shield=amount))]

    def _sheltered(self, party: ClashPick | ClashFilter) -> ClashPick:
        return self.each_of(party) if isinstance(party, ClashFilter) else party

    def lessened(self, amount: int) -> Fields:
        return {"damage_taken": -amount}

    def provokes(self) -> LineItems:
        return self.standing(THIS, {"rules": ("must_be_attacked",)})

    def spares(self, rule: Fields, picks: Picks, *when: Fields) -> LineItems:
        return [each for pick in picks for each in self.standing(pick, rule, *when)]

    def blocks(self) -> LineItems:
        raiders = ClashFilter(kinds=("unit",), side="enemy", where="this_row")
        return self.standing(self.each_of(raiders), {"loses": ("infiltrate",)})

    def unguardable(self) -> LineItems:
        return self.standing(THIS, {"rules": ("cannot_be_guarded",)})

    # In combat

    def while_attacking(self, foe: ClashFilter | None = None) -> Fields:
        return {"when": "attacks", "object": foe}

    def while_defending(self, foe: ClashFilter | None = None) -> Fields:
        return {"when": "is_attacked", "object": foe}

    def against(self, foe: ClashFilter) -> Fields:
        return {"when": "fights", "object": foe}

    def from_afar(self) -> ClashFilter:
        return _FROM_AFAR

    def against_shots(self) -> Fields:
        return self.while_defending(_FROM_AFAR)

    def combat_bonus(self, *parts: Any) -> LineItems:
        holder, rest = _held(parts)
        [moment] = [part for part in rest if "when" in part]
        changes = merged(*(part for part in rest if part is not moment))
        if (per := changes.get("per")) and per.whose == IT:
            changes["per"] = replace(per, whose="that" if holder.filter else "this")
        if holder.filter and moment.get("object") == _FROM_AFAR:
            raise Senseless("Only this card can be guarded against attacks from other rows.")
        effects = self.alteration((THAT if holder.filter else THIS,), changes, _FOR_COMBAT)
        body = self.body(self.sentence(effects))
        return [a.ClashTriggered(**moment, **body, subject=holder.filter)]

    def harder_blows(self, *parts: Any) -> LineItems:
        *rest, foe = parts
        return self.combat_bonus(*rest, self.against(foe) if isinstance(foe, ClashFilter) else foe)

    def pierces(self, *parts: Any) -> LineItems:
        holder, [amount] = _held(parts)
        if holder.filter:
            raise Senseless("Only this card can ignore part of an armor.")
        effects = self.alteration((self.defender(),), {"defense": -amount}, _FOR_COMBAT)
        return self.trigger_last(effects, [{"when": "attacks"}])

    def pierces_some(self, *parts: Any) -> LineItems:
        return self.harder_blows({"gains": ("bypass",)}, *parts)

    def warded(self, *parts: Any) -> LineItems:
        *rest, foe = parts
        moment = self.against_shots() if foe == _FROM_AFAR else self.against(foe)
        return self.combat_bonus(*rest, moment)

    # Costs

    def you_played(self, *place: Fields) -> Fields:
        return {"played": ("yours", merged(*place))}

    def played_at(self, place: Fields) -> Fields:
        return {"played": ("any", place)}

    def _as_played(self, each: ClashPick, played: Fields) -> ClashFilter:
        assert each.filter is not None
        side, place = played.get("played", ("any", {}))
        which = self.placed(each.filter, place) if place else each.filter
        which = replace(which, kinds=("unit",)) if which.kinds == ("unit", "villager") else which
        return which if side == "any" else sided(which, side)

    def pricing(self, each: ClashPick, *parts: Any) -> LineItems:
        fields = merged(*(part for part in parts if isinstance(part, dict)))
        amount, *least = (part for part in parts if isinstance(part, int))
        which = self._as_played(each, fields)
        if "where" in fields:
            which = self.placed(which, {"where": fields["where"]})
        amount = amount if fields["sign"] == "more" else -amount
        class_ = fields.get("class_", "generic")
        return [a.ClashPricing(filter=which, amount=amount, least=sum(least), class_=class_)]
