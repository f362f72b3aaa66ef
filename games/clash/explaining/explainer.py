"""Clash of Realms behind the kernel's contract for explanations."""

from collections.abc import Sequence

from decks.clash.language.deck_rules import HERO_BATTLE
from games.clash.explaining import advice, fights, glossary, reasons, telling, zones
from games.clash.rules.events import (
    BuildingBurned,
    UnitDamaged,
    UnitRevealed,
    UnitSlain,
    VillageBurned,
)
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import ClashState
from games.clash.rules.view import ClashView
from games.engine.events import Event, counted
from games.engine.explaining.answers import BoardZone, PreviewWarning, RecapLine
from games.engine.explaining.explainer import Explainer, Veiled
from games.engine.explaining.wording import Reader, tally
from games.engine.prompts import Option, Prompt


class ClashExplainer(Explainer[ClashState, ClashView]):
    terms = glossary.TERMS
    advice = advice.ADVICE
    turn_kinds = ("turn",)
    assumed_steps = {
        "gang": "Others may join the attack next.",
        "channel": "You may add Over Channel next.",
        "push": "You may add a push next.",
        "pay": "You may pay another way.",
        "place": "You choose where it goes next.",
    }
    assumed_replies = {"split": "At worst: the defender shares out its blow."}
    wounds = (UnitDamaged,)
    deaths = (UnitSlain,)

    def goal(self, mode: str | None) -> str:
        return glossary.HERO_BATTLE_GOAL if mode == HERO_BATTLE else glossary.ANNIHILATION_GOAL

    def zones(self, view: ClashView, reader: Reader) -> list[BoardZone]:
        return zones.zones(view, reader)

    def tell(self, events: Sequence[Event], view: ClashView, reader: Reader) -> list[RecapLine]:
        return telling.tell(events, view, reader)

    def in_brief(self, events: Sequence[Event], reader: Reader) -> str:
        return fights.among_others(events, reader)

    def reasons(self, rules: ClashRules, state: ClashState, prompt: Prompt) -> dict[str, str]:
        return reasons.reasons(rules.table(state), prompt)

    def veil(self, event: Event, seat: int) -> Veiled | None:
        if isinstance(event, UnitRevealed) and event.card.seat == seat:
            return Veiled(event)
        return super().veil(event, seat)

    def doomed(self, events: Sequence[Event]) -> list[str]:
        ends = (UnitSlain, BuildingBurned, VillageBurned)
        return [f"card:{event.card.id}" for event in events if isinstance(event, ends)]

    def warnings(
        self, prompt: Prompt, picked: list[Option], events: Sequence[Event]
    ) -> list[PreviewWarning]:
        unfed = [e.card.name for e in events if isinstance(e, UnitSlain) and e.cause == "hunger"]
        found = [PreviewWarning("unfed", f"You have not fed {tally(unfed)}.")] if unfed else []
        ends = prompt.kind == "turn" and any(option.verb == "end" for option in picked)
        if ends and (idle := sum(option.verb == "produce" for option in prompt.options)):
            text = f"You have not taxed {counted(idle, 'village')} with room for a villager."
            found.append(PreviewWarning("untaxed_village", text))
        return found
