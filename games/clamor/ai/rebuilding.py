"""The Clamor states that could be asking a prompt."""

from collections.abc import Iterator

from decks.clamor.language.script import ScriptBan, ScriptPricing
from games.clamor.ai.position import position
from games.clamor.ai.questions import asking, narrowed
from games.clamor.rules import plays
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import ClamorState, Draft, Frame, Lasting, Permanent, Placed, Window
from games.clamor.rules.view_types import ClamorView
from games.engine.bots.random_bot import random_answer
from games.engine.log import Log
from games.engine.prompts import Prompt
from games.engine.rebuilding import Rebuilder

_UNFRAMED = {"mulligan", "bottom", "main", "respond", "block", "block_boss", "ascendant", "discard"}
"""The kinds of prompt that no card asks."""
MOST_STEPS = 300
"""Answers tried in looking for the earlier steps of one casting."""


class ClamorRebuilder(Rebuilder[ClamorRules, ClamorState, ClamorView]):
    def candidates(self) -> Iterator[ClamorState]:
        shown, kind = position(self.rules, self.view, self.random), self.prompt.kind
        state = self.dealt(shown, shown.players[self.seat].bottomed)
        self._await(state)
        # An Ascendant's price is in the view, and so tells of a change of costs.
        alike = (s for s in self._priced(state) if self.rules.view(s, self.seat) == self.view)
        state = next(alike, state)
        if kind == "attack":
            state.players[self.seat].draft, state.combat_begun = Draft("attack"), True
            yield state
        elif self.prompt.cancel:
            for priced in self._priced(state):
                yield from self._castings(priced)
        elif kind in _UNFRAMED:
            yield from map(self._with_uses_spent, self._priced(state))
        else:
            yield from asking(self.rules, state, self.prompt, self.random)

    def _await(self, state: ClamorState) -> None:
        """Make the state wait for those whom the view waits for."""
        view, kind, awaited = self.view, self.prompt.kind, tuple(self.view.waiting_for)
        spent = tuple(view.reactions_spent)
        if view.phase == "mulligan":
            for seat in awaited:
                bottoming = seat == self.seat and kind == "bottom"
                state.players[seat].opening = "bottoming" if bottoming else "deciding"
        elif view.phase == "blocking":
            state.defenders = awaited
        elif kind == "respond" or (self.prompt.cancel and (state.stack or state.attacks)):
            state.window = Window(awaited, self._asked_later(state), spent)
        elif state.stack or spent:
            state.window = Window((), (), spent)
        if kind == "ascendant":
            state.mourned = tuple(
                [card for card in player.graveyard if card.key == player.ascendant][-1]
                for player in state.players
                if player.seat in awaited
            )

    def _asked_later(self, state: ClamorState) -> tuple[int, ...]:
        """A combat window asks its leader first, alone."""
        if state.stack or not state.attacks:
            return ()
        leader = int(state.attacks[0].target.partition(":")[2]) if state.striking else state.active
        return tuple(state.living(leader)[1:]) if self.view.waiting_for == [leader] else ()

    def _priced(self, state: ClamorState) -> Iterator[ClamorState]:
        """The state, then with each cost or ban that a card in sight may have left behind."""
        yield state
        with_rule = self.rules.compiled.with_rule
        keys = {*with_rule.get(ScriptPricing, ()), *with_rule.get(ScriptBan, ())}
        cards: list[Permanent | Placed] = [*state.permanents, *state.exile]
        cards += [card for player in state.players for card in player.graveyard]
        for key, owner in dict.fromkeys((c.key, c.owner) for c in cards if c.key in keys):
            for place, step in enumerate(self.rules.compiled.by_key[key].steps):
                if isinstance(step, ScriptPricing | ScriptBan):
                    priced = state.clone()
                    priced.lasting += (Lasting(Frame(key, None, owner), place, step.lasts),)
                    yield priced

    def _with_uses_spent(self, state: ClamorState) -> ClamorState:
        """An ability or a Source that is not offered, though it could be, has been used up."""
        state, offered = state.clone(), {option.id for option in self.prompt.options}
        own = self.asked_in(state)
        for option in own.options if own else ():
            if option.verb == "activate" and option.id not in offered:
                card = self.rules.table(state).user(option.card)
                card.uses += (int(option.id.rpartition(":")[2]),) * plays.USES_PER_TURN
            elif option.verb == "play" and option.id not in offered:
                state.extra_sources += state.source_played
        return state

    def _castings(self, state: ClamorState) -> Iterator[ClamorState]:
        """Each step of playing a card that the prompt names. No view has the earlier answers."""
        opening, cards = self.asked_in(state), self.rules.cards
        assert opening is not None
        for option in opening.options:
            if option.key and cards[option.key].name in self.prompt.text:
                untried = [(state, opening, [option.id])]
                for _ in range(MOST_STEPS):
                    if not untried:
                        break
                    before, prompt, picks = untried.pop()
                    self.rules.apply(after := before.clone(), prompt, picks, Log())
                    if after.players[self.seat].draft and (step := self.asked_in(after)):
                        yield after
                        untried += [(after, step, picks) for picks in self._answers(step)]

    def _answers(self, prompt: Prompt) -> list[list[str]]:
        """The default comes last, so that it is tried first."""
        if picks := narrowed(prompt, self.prompt):
            return [picks]
        if prompt.max == 1:
            return [*([option.id] for option in prompt.options), list(prompt.default)]
        return [*(random_answer(prompt, self.random) for _ in range(8)), list(prompt.default)]
