"""Clamor behind the kernel's contract for explanations."""

from collections.abc import Sequence

from games.clamor.explaining import advice, glossary, reasons, telling, zones
from games.clamor.rules import events as ev
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import BOSS, ClamorState
from games.clamor.rules.turn import END_TURN
from games.clamor.rules.view_types import ClamorView
from games.engine.events import Event, Face
from games.engine.explaining.answers import BoardZone, PreviewWarning, RecapLine
from games.engine.explaining.explainer import Explainer, Veiled
from games.engine.explaining.wording import Reader
from games.engine.prompts import Option, Prompt

UNPLAYED_SOURCE = PreviewWarning("unplayed_source", "You have not played a Source this turn.")


class ClamorExplainer(Explainer[ClamorState, ClamorView]):
    terms = glossary.TERMS
    advice = advice.ADVICE
    assumed_steps = {"pay": "You choose how to pay next."}
    assumed_replies = {
        "block": "Only if nobody blocks.",
        "block_boss": "Only if nobody blocks the strike.",
        "ascendant": "A dead Ascendant can stay in the graveyard instead.",
    }
    wounds = (ev.CreatureDamaged, ev.BossDamaged)
    deaths = (ev.CreatureDied, ev.BossSlain)
    whatever_is_chosen = (
        ev.ClamorChanged,
        ev.BellRung,
        ev.BellWaits,
        ev.BossWithdrew,
        ev.BossSpawned,
    )

    def goal(self, mode: str | None) -> str:
        return glossary.GOAL

    def zones(self, view: ClamorView, reader: Reader) -> list[BoardZone]:
        return zones.zones(view, reader)

    def whose_turn(self, view: ClamorView, reader: Reader) -> str:
        """Between rounds, `active` is still whoever had the last turn."""
        if view.boss and any(attack.attacker == view.boss.id for attack in view.attacks):
            prey = int(view.attacks[0].target.partition(":")[2])
            return f"the boss strikes at {reader.who(prey)}"
        if view.phase in ("between_turns", "behaviour", "healing", "strike", "first_untap"):
            return "between turns"
        return super().whose_turn(view, reader)

    def tell(self, events: Sequence[Event], view: ClamorView, reader: Reader) -> list[RecapLine]:
        return telling.tell(events, view, reader)

    def reasons(self, rules: ClamorRules, state: ClamorState, prompt: Prompt) -> dict[str, str]:
        return reasons.reasons(rules.table(state), prompt)

    def veil(self, event: Event, seat: int) -> Veiled | None:
        if isinstance(event, ev.BossSpawned):
            boss = Face("", "a boss")
            return Veiled(ev.BossSpawned(boss, event.ringer, event.health, event.attack))
        if isinstance(event, ev.TreasureFound):
            return Veiled(ev.TreasureFound(event.seat, Face("", "a treasure")), ends_preview=True)
        return super().veil(event, seat)

    def notes(
        self, rules: ClamorRules, after: ClamorState, prompt: Prompt, picked: list[Option]
    ) -> list[str]:
        if prompt.kind == "ascendant":
            return [_price_of_return(rules.view(after, prompt.seat), prompt.seat)]
        if rules.step_due(after) and (boss := after.boss):
            prey = Reader(prompt.seat, after.names).who(boss.prey)
            first = "flips a behaviour, and then " * (after.phase == "behaviour")
            return [f"The boss {first}strikes at {prey}. Its attack is now {boss.attack}."]
        goes_on = prompt.kind == "attack" or (prompt.kind == "main" and END_TURN not in picked)
        return ["Your turn then ends."] if goes_on and after.active != prompt.seat else []

    def doomed(self, events: Sequence[Event]) -> list[str]:
        dead = [f"card:{e.card.id}" for e in events if isinstance(e, ev.CreatureDied)]
        return dead + [BOSS] * any(isinstance(event, ev.BossSlain) for event in events)

    def warnings(
        self, prompt: Prompt, picked: list[Option], events: Sequence[Event]
    ) -> list[PreviewWarning]:
        ends = END_TURN in picked
        return [UNPLAYED_SOURCE] if ends and any(o.verb == "play" for o in prompt.options) else []


def _price_of_return(view: ClamorView, seat: int) -> str:
    champion = view.players[seat].ascendant
    if champion and champion.in_recovery:
        return (
            f"Casting it again costs {champion.cost} mana, makes {champion.clamor} clamor and "
            f"gives it Scar number {champion.scars + 1}."
        )
    return "You cannot cast it from there. A card that brings it back would give it no Scar."
