"""The Clash states that could be asking a prompt."""

from collections.abc import Iterable, Iterator

from games.clash.ai.position import position
from games.clash.ai.questions import asking
from games.clash.rules import frames, payment, pricing
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import ClashState, Row
from games.clash.rules.view import ClashView, FightView, IntentView
from games.engine.rebuilding import Rebuilder

_PLAIN_STEPS: dict[str, frames.Step] = {
    "offer": frames.Offering(),
    "hunger": frames.Starving(),
    "march": frames.Marching(),
}


class ClashRebuilder(Rebuilder[ClashRules, ClashState, ClashView]):
    def candidates(self) -> Iterator[ClashState]:
        state, kind = self.dealt(position(self.rules, self.view, self.random)), self.prompt.kind
        if kind == "ability":
            yield from asking(self.rules, state, self.prompt, self.random)
        elif self.view.combat:
            for combat in self._combats(state, self.view.combat):
                state.pending = combat
                yield state.clone()
        elif self.view.intent:
            for step in self._steps(state, self.view.intent):
                state.step = step
                yield self._with_uses_spent(state.clone())
        else:
            state.step, state.ending = _PLAIN_STEPS.get(kind), kind == "discard"
            pending: dict[str, frames.Pending] = {
                "arrival": frames.Arriving(),
                "discard": frames.Discarding(),
                "mulligan": frames.Redrawing(tuple(state.living())),
            }
            state.pending = pending.get(kind)
            yield self._with_uses_spent(state)

    def _steps(self, state: ClashState, intent: IntentView) -> list[frames.Step]:
        key, row, cards = intent.key or "", intent.row or 0, intent.cards
        match self.prompt.kind:
            case "action":
                return [frames.Choosing(cards[0])]
            case "place":
                ways = self._ways_to_pay(state, key, state.rows.values())
                return [frames.Placing(key, circles) for circles in ways]
            case "pay":
                ways = self._ways_to_pay(state, key, [state.rows[row]])
                return [frames.Paying(key, circles, row, cards) for circles in ways]
            case "target":
                return [frames.Aiming(cards[0], row)]
            case "gang" | "channel" | "push" as question:
                return [frames.Declaring(question, frames.Attack(row, cards, intent.target or 0))]
        return []

    def _ways_to_pay(self, state: ClashState, key: str, rows: Iterable[Row]) -> list[bool]:
        """Whether with corner circles, which the view does not say."""
        table, intent = self.rules.table(state), self.view.intent
        plain = all(
            state.piece(card).kind == "villager" for card in (intent.cards if intent else ())
        )
        plain &= table.cards[key].kind == "village" or any(
            payment.covers(payment.purse(table, row.villagers), pricing.priced(table, key, row))
            for row in rows
            if row.seat == self.seat and row.village
        )
        return [False, True] if plain else [True]

    def _combats(self, state: ClashState, fight: FightView) -> Iterator[frames.Combat]:
        """By a split the fighters are face up, so only the prompt tells who lay in ambush."""
        gang, target = fight.attackers, fight.target
        attack = frames.Attack(fight.row, gang, target, fight.channelled, fight.push_to)
        hidden = tuple(number for number in (*gang, target) if state.piece(number).face_down)
        for ambushers in (hidden, (target,), gang, (*gang, target)):
            yield frames.Combat(fight.question, attack, ambushers)

    def _with_uses_spent(self, state: ClashState) -> ClashState:
        """An ability that is not offered, though it could be paid for, has been used this turn."""
        offered, own = {option.id for option in self.prompt.options}, self.asked_in(state)
        for option in own.options if own else ():
            if option.verb == "activate" and option.id not in offered:
                state.piece(option.card).used += (int(option.id.rpartition(":")[2]),)
        return state
