"""The meaning of the grammar's phrases for triggered and activated abilities, and for spells."""

from typing import Any

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.condition_builder import sided
from decks.clash.language.effect_builder import Effects
from decks.clash.language.part_builder import Fields, merged
from decks.clash.language.parts import THAT, THIS, ClashFilter, ClashPick
from decks.clash.language.pronouns import settled
from decks.clash.language.sentence_builder import SentenceBuilder, asks_what_it_is, paid
from decks.language.refusals import Senseless

LineItems = list[a.Ability | Fields]
"""Abilities, and facts that are fields of the card."""
Events = list[Fields]

SPELLS = frozenset(["Spell", "Item"])
"""The subtypes of the cards whose whole text is what they do on arrival."""

_BUILT = ("building", "village")
_AFTERWARDS = {
    "attacks": ["has_attacked"],
    "is_attacked": ["has_defended"],
    "fights": ["has_attacked", "has_defended"],
}


class ScriptBuilder(SentenceBuilder):
    def triggered(self, *parts: Any) -> LineItems:
        *once, events, body = parts
        if len(events) > 1 and (once or body.get("once_a_turn")):
            raise Senseless("A limit is for one event. Write a line for each.")
        return [
            settled(a.ClashTriggered(**event, **self.timed(merged(body, *once), event["when"])))
            for event in events
        ]

    def first_time(self, events: Events, body: Fields) -> LineItems:
        return self.triggered({"once_a_turn": True}, events, body)

    def trigger_last(self, *parts: Any) -> LineItems:
        return self.triggered(parts[-1], self.body(self.sentence(*parts[:-1])))

    def whoever(self, which: ClashFilter, moment: Fields, predicates: Effects) -> LineItems:
        return self.trigger_last(self.said_of((THAT,), predicates), self.event(which, moment))

    def whoever_at(
        self, which: ClashFilter, moment: Fields, place: Fields, predicates: Effects
    ) -> LineItems:
        events = self.placed_event(which, moment, place)
        return self.trigger_last(self.said_of((THAT,), predicates), events)

    def whoever_enters(self, which: ClashFilter, row: Fields, predicates: Effects) -> LineItems:
        return self.whoever(which, self.enters_row(row), predicates)

    def its_victims(self, which: ClashFilter, verb: Fields, predicates: Effects) -> LineItems:
        events = self.event(THIS, self.paired(verb, which))
        return self.trigger_last(self.said_of((THAT,), predicates), events)

    def spell(self, body: Fields) -> LineItems:
        return self.triggered([{"when": "is_cast"}], body)

    def extra_cost(self, cost: Effects) -> Fields:
        return {"extra_cost": cost}

    def bare_spell(self, *parts: Fields) -> LineItems:
        if SPELLS.isdisjoint(self.subtypes):
            raise Senseless("Say when this happens, as in \u201cWhen this enters play\u201d.")
        body = merged(*parts)
        facts: LineItems = (
            [{"least_range": body.pop("least_range")}] if "least_range" in body else []
        )
        sentences = body["sentences"]
        if "Item" in self.subtypes and not all(map(asks_what_it_is, sentences)):
            raise Senseless("An item's gift is given once, so it cannot depend on what changes.")
        if cost := body.pop("extra_cost", None):
            if len(sentences) > 1:
                raise Senseless("Write \u201cIf you do\u201d before what the cost pays for.")
            body["sentences"] = (*self.sentence(cost), replace(sentences[0], after="done"))
        return facts + self.spell(body)

    def bare_item(self, *gifts: Fields) -> LineItems:
        effects = self.alteration((self.bearer(),), *gifts)
        return self.spell(self.body(self.sentence(effects)))

    # When

    def turn_event(self, edge: Fields, turns: Fields) -> Events:
        return [edge | turns]

    def own_turn_event(self, edge: Fields) -> Events:
        raise Senseless("Say whose: \u201cyour turn\u201d, or \u201ceach turn\u201d.")

    def short_event(self, moment: Fields) -> Events:
        return [moment]

    def on_arrival(self) -> Events:
        return [{"when": "enters"}]

    def afterwards(self, events: Events) -> Events:
        if any(e["when"] in a.COMBAT_MOMENTS and e["when"] not in _AFTERWARDS for e in events):
            raise Senseless("Write \u201cAfter this attacks\u201d, or \u201cWhenever\u201d.")
        return [e | {"when": w} for e in events for w in _AFTERWARDS.get(e["when"], [e["when"]])]

    def event(self, party: ClashPick | ClashFilter, *parts: Fields) -> Events:
        setting = merged(*(part for part in parts if "when" not in part))
        moments = [merged(part, setting) for part in parts if "when" in part]
        if len(moments) > 1 and "object" in moments[1] and "object" not in moments[0]:
            transitive = moments[0]["when"] in (*a.PAIRED_MOMENTS, "destroys")
            moments[0] |= {"object": moments[1]["object"]} if transitive else {}
        return [each for moment in moments for each in self._events(party, moment)]

    def _events(self, party: ClashPick | ClashFilter, moment: Fields) -> Events:
        subject = party if isinstance(party, ClashFilter) else None
        if (place := moment.pop("place", None)) and subject:
            subject = self.placed(subject, place)
        when, other = moment["when"], moment.get("object")
        if isinstance(other, ClashPick):
            passive = {"attacks": "is_attacked", "is_attacked": "attacks", "fights": "fights"}
            if subject is None or when not in passive:
                raise Senseless("Begin with this card, as in \u201cWhenever this is damaged\u201d.")
            return [{"when": passive[when], "object": subject}]
        moment |= {"subject": subject}
        if when == "enters_any_row":
            return [moment | {"when": "enters"}, moment | {"when": "moves"}]
        if when == "is_played" and subject is None:
            return [moment | {"when": "enters"}]
        if when == "is_destroyed" and subject is None:
            return [moment | {"when": "is_burned" if self.kind in _BUILT else "dies"}]
        if when == "is_destroyed":
            return _either_fate(moment, "subject", "dies", "is_burned")
        if when == "destroys":
            return _either_fate(moment, "object", "kills", "burns")
        if when == "attacks" and other and other.kinds and set(other.kinds) <= set(_BUILT):
            return [moment | {"when": "burns"}]
        return [moment]

    def placed_event(self, party: Any, moment: Fields, place: Fields, *setting: Fields) -> Events:
        if "object" in moment or not isinstance(party, ClashFilter):
            raise Senseless(
                "Write the place as a condition, as in \u201c, if this is in \u2026\u201d."
            )
        return self.event(self.placed(party, place), moment, *setting)

    def your_event(self, deed: Fields, party: Any, *place: Fields) -> Events:
        return self._deed("yours", deed, party, place)

    def their_event(self, deed: Fields, party: Any, *place: Fields) -> Events:
        return self._deed("enemy", deed, party, place)

    def _deed(self, side: str, deed: Fields, party: Any, place: tuple[Fields, ...]) -> Events:
        if isinstance(party, ClashFilter):
            party = sided(party, side)
        elif side == "enemy":
            raise Senseless("Only you do that with this card.")
        return self.placed_event(party, deed, *place) if place else self.event(party, deed)

    def taxing_event(self, party: Any) -> Events:
        return self.your_event({"when": "makes_villager"}, party)

    def one_of(self, which: ClashFilter) -> ClashFilter:
        return which

    def this_or(self, this: ClashPick, which: ClashFilter) -> ClashFilter:
        if which.subtype or which.class_ or which.keyword or which.side == "enemy":
            raise Senseless("Write one line for this card and one for the others.")
        return which

    def paired(self, verb: Fields, party: Any = None) -> Fields:
        return verb | ({"object": party} if party else {})

    def attacked_by(self, party: Any) -> Fields:
        return self.paired({"when": "is_attacked"}, party)

    def knocks(self, party: Any) -> Fields:
        return self.paired({"when": "knocks_back"}, party)

    def enters_row(self, row: Fields) -> Fields:
        return {"when": "enters_row", "row": row["where"]}

    def moves_into(self, row: Fields) -> Fields:
        return self.enters_row(row) | {"by_moving": True}

    def leaves_row(self, row: Fields) -> Fields:
        return {"when": "leaves_row", "row": row["where"]}

    def taxed_village(self) -> Fields:
        return {"when": "makes_villager"}

    def housed_here(self) -> Fields:
        return {"when": "is_housed", "place": {"where": "housed"}}

    def housing_event(self, party: Any) -> Events:
        return self.event(party, self.housed_here())

    def your_hero(self) -> ClashFilter:
        return ClashFilter(kinds=("hero",), side="yours")

    def anyone(self) -> None:
        return None

    def gangs_with(self, allies: ClashFilter | None) -> Fields:
        if allies:
            allies = replace(allies, other=False, side="any")
        anyone = allies in (ClashFilter(), ClashFilter(kinds=("unit",)))
        return self.paired({"when": "gangs_with"}, None if anyone else allies)

    def waylaid(self, party: Any = None) -> Fields:
        return self.paired({"when": "is_waylaid"}, party)

    def combat_damage(self, party: Any = None) -> Fields:
        return self.paired({"when": "damages", "in_combat": True}, party)

    def combat_wound(self) -> Fields:
        return {"when": "is_damaged", "in_combat": True}

    # Activated abilities

    def activated(self, *parts: Fields) -> LineItems:
        return [settled(a.ClashActivated(**self.timed(merged(*parts), None)))]

    def paying_to(self, *parts: Fields) -> LineItems:
        costs = ({**part, "costs": tuple(paid([*part.get("costs", ())]))} for part in parts)
        return self.activated(*costs)

    def free_once(self, body: Fields) -> LineItems:
        return self.activated({"once_a_turn": True}, body)

    def payment(self, amount: int, class_: Fields) -> Fields:
        wanted = None if class_["class_"] == "generic" else class_["class_"]
        which = ClashFilter(kinds=("villager",), where="this_row", class_=wanted)
        return self.other_cost([a.ClashSacrifice(to=self.targets(amount, which))])

    def any_payment(self, amount: int) -> Fields:
        return self.payment(amount, {"class_": "generic"})

    def life_payment(self, amount: int) -> Fields:
        return self.other_cost(self.self_harm(amount))

    def spend_counters(self, amount: int, counter: str) -> Fields:
        return self.other_cost(self.remove_counters(amount, counter, (THIS,)))

    def other_cost(self, effects: Effects) -> Fields:
        if effects == [a.ClashAct(verb="tax", to=THIS)]:
            return {"tax": True}
        return {"costs": tuple(effects)}


def _either_fate(moment: Fields, role: str, living: str, built: str) -> Events:
    """Units and villagers are killed, and buildings and villages burn."""
    which = moment.get(role)
    if which is None or not which.kinds:
        tribal = which and (which.subtype or which.states or which.bound or which.keyword)
        burns = not (tribal or moment.get("in_combat"))
        return [moment | {"when": when} for when in (living, built)[: 1 + burns]]
    fates = {
        living: tuple(kind for kind in which.kinds if kind not in _BUILT),
        built: tuple(kind for kind in which.kinds if kind in _BUILT),
    }
    return [
        moment | {"when": when, role: replace(which, kinds=kinds)}
        for when, kinds in fates.items()
        if kinds
    ]
