"""The moves that a prompt offers, the likely ways to finish one, and which to spend mana on."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.script import ScriptMay, Step
from games.clamor.bots.effect_estimates import EffectEstimates
from games.clamor.bots.valuation import spell_of
from games.clamor.rules import aiming, choosing, mana, playing, plays, targets
from games.clamor.rules.cards import Price
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import ClamorState, Player
from games.clamor.rules.table import Table
from games.clamor.rules.view_types import ClamorView
from games.engine.prompts import Option, Prompt
from games.engine.sight import Sight

STEPS = ("target", "divide", "sacrifice", "pay", "choose")
"""The prompts that finish a move once it is begun, or that an effect asks as it resolves."""
MOST_AIMS = 4
MOST_WEIGHED = 8
AMBUSH = 2.5
"""The gain from keeping mana open for a counter."""

ClamorSight = Sight[ClamorCard, ClamorState, ClamorView]
Picks = Sequence[str]
_Bid = tuple[float, Price, Option | None]


def rules_of(sight: ClamorSight) -> ClamorRules:
    assert isinstance(sight.rules, ClamorRules)
    return sight.rules


def is_forced(prompt: Prompt) -> bool:
    return len(prompt.options) == len(prompt.default) == prompt.min


def moves_in(prompt: Prompt) -> list[Option]:
    """Casts, uses and attachments. Options with one label are alike, so one stands for all."""
    spending = ("cast", "activate", "attach")
    return list({o.label: o for o in prompt.options if o.verb in spending}.values())


def ability_of(option: Option) -> int | None:
    return int(option.id.rpartition(":")[2]) if option.verb == "activate" else None


def bearer_of(attachment: Option) -> int:
    return int(attachment.id.rpartition(":")[2])


def step_answers(table: Table, step: Prompt) -> list[Picks]:
    """The answers to a step that are worth trying, the most promising first."""
    state, player = table.state, table.state.players[step.seat]
    if step.kind == "pay" or step.options[0].verb == "amount" or is_forced(step):
        return [step.default]
    frame = state.frames[0] if state.asked is not None else None
    draft = frame.draft if frame else player.draft
    if frame is None:
        assert draft is not None
        frame = playing.frame_for(table, player, draft)
    if step.options[0].verb == "mode":
        ranks = {o.id: EffectEstimates(table, frame).mode_gain(o.amount or 0) for o in step.options}
        return [_best(ranks, step)]
    if step.options[0].verb != "target" or draft is None:
        choice = (
            playing.toll_for(table, draft).choice
            if draft
            else table.cards[frame.key].steps[frame.todo[0][0]]
        )
        assert choice is not None
        return [_choice(EffectEstimates(table, frame, seat=step.seat), choice, step)]
    draft = aiming.advance(table, frame, draft)[0]
    settled = [aim for aim in draft.aims if aim.share]
    aimed = replace(frame, modes=draft.modes, targets=targets.still_legal(table, frame, settled))
    estimates = EffectEstimates(table, aimed, draft.asking)
    offered = {option.target: option for option in step.options}
    if step.kind == "divide":
        ways = [aims for _, aims in estimates.divisions() if set(aims) <= offered.keys()]
        return [[offered[aim].id for aim in aims] for aims in ways[:MOST_AIMS]] or [step.default]
    ranked = [(gain, offered[aim]) for gain, aim in estimates.aims() if aim in offered]
    apt = [option for gain, option in ranked if gain > 0] or [ranked[0][1]]
    unlike = list({option.label: option.id for option in apt}.values())
    several: list[Picks] = [[o.id for o in apt[: step.max]]] if min(step.max, len(apt)) > 1 else []
    if step.min > 1 or (ranked[0][0] < 0 and not step.min):
        return [_best({option.id: gain for gain, option in ranked}, step)]
    return [*several, *([pick] for pick in unlike[:MOST_AIMS])]


def _best(gains: Mapping[str, float], step: Prompt) -> Picks:
    """As many as must be picked, and any more that gain."""
    copies = [o.id for o in step.options if o.id in gains for _ in range(o.max_times)]
    ranked = sorted(copies, key=lambda pick: -gains[pick])[: step.max]
    return ranked[: step.min] + [pick for pick in ranked[step.min :] if gains[pick] > 0]


def _choice(estimates: EffectEstimates, choice: Step, step: Prompt) -> Picks:
    if isinstance(choice, ScriptMay):
        taken = estimates.gain_of(choice.steps + choice.then) >= estimates.gain_of(choice.otherwise)
        return [step.options[0].id if taken else choosing.NO]
    things = choosing.candidates(estimates.table, estimates.frame, choice)
    return _best({choosing.id_of(t, step.kind): estimates.on(t, choice, 1) for t in things}, step)


def best_spending(table: Table, player: Player, gains: Mapping[Option, float]) -> Option | None:
    """The best of the moves that together gain most for the mana, or `None` to keep it."""
    bids: list[_Bid] = []
    discounts = plays.discounts_of(table, player.seat)
    for option, gain in gains.items():
        if gain > 0:
            copies = 1 if option.card else player.hand.count(option.key or "")
            bids += [(gain, _price(table, player, option, discounts), option)] * copies
    if not bids:
        return None
    if table.state.active == player.seat and not table.state.striking:
        bids += _ambushes(table, player)
    bids.sort(key=lambda bid: -bid[0])
    chosen = _bundle(bids[:MOST_WEIGHED], Price(0), mana.untapped(table, player))[1]
    return next((option for _, _, option in chosen if option), None)


def _price(table: Table, player: Player, option: Option, discounts: plays.Discounts) -> Price:
    key = option.key or ""
    if option.verb == "cast":
        placed = playing.face_up_card(table, player, option.card)
        return plays.spell_price(table, player, key, placed, discounts)
    if (ability := ability_of(option)) is None:
        return plays.attach_price(table, table.permanent(option.card))
    return table.cards[key].usables[ability].price


def _ambushes(table: Table, player: Player) -> list[_Bid]:
    for key in player.hand:
        spell = spell_of(table.cards[key])
        if spell.targets and getattr(spell.steps[0], "verb", "") == "counter":
            narrow = spell.targets[0].among.traits or spell.targets[0].among.bounds
            return [(AMBUSH / 3 if narrow else AMBUSH, table.cards[key].price, None)]
    return []


def _bundle(bids: Sequence[_Bid], spent: Price, pool: mana.Pool) -> tuple[float, list[_Bid]]:
    best: tuple[float, list[_Bid]] = (0, [])
    for place, bid in enumerate(bids):
        gain, price, _ = bid
        together = Price(spent.neutral + price.neutral, spent.pips + price.pips)
        if mana.can_pay(together, pool):
            more, rest = _bundle(bids[place + 1 :], together, pool)
            if gain + more > best[0]:
                best = gain + more, [bid, *rest]
    return best
