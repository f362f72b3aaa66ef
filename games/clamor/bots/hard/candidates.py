"""The answers that `hard` considers, the likeliest first."""

from collections.abc import Iterator

from games.clamor.bots import hands, rollout_policy
from games.clamor.bots.hard import fitted_policy
from games.clamor.bots.hard.rollouts import Candidate
from games.clamor.bots.moves import STEPS, Picks, bearer_of, moves_in, step_answers
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.plays import ATTACHING
from games.clamor.rules.state import ClamorState
from games.clamor.rules.table import Table
from games.clamor.rules.turn import COMBAT
from games.engine.log import Log
from games.engine.prompts import Option, Prompt

MOST_ATTACKS = 6
NEAR_BELL = 5
"""Within so much clamor of a bell, it may matter whether a Source is a loud one."""


def first_candidates(rules: ClamorRules, world: ClamorState, prompt: Prompt) -> list[Candidate]:
    table = rules.table(world)
    match prompt.kind:
        case "main" | "respond":
            if sources := _sources_near_a_bell(table, prompt):
                plays = [Candidate.of([source.id]) for source in sources]
                must_ring = all(_rings(table, prompt.seat, source) for source in sources)
                return [*plays, *_moves(rules, world, prompt)] if must_ring else plays
            if (picks := rollout_policy.obvious(table, prompt)) is not None:
                return [Candidate.of(picks)]
            return list(_moves(rules, world, prompt))
        case "attack":
            answers = [*fitted_policy.likely_attacks(table, prompt)[:MOST_ATTACKS], prompt.default]
            for aim in dict.fromkeys(option.target for option in prompt.options):
                answers.append([option.id for option in prompt.options if option.target == aim])
        case "block" | "block_boss":
            answers = [rollout_policy.answer(table, prompt), prompt.default]
        case kind if kind in STEPS:
            answers = [*step_answers(table, prompt)]
        case _:
            answers = [rollout_policy.answer(table, prompt)]
    return list(dict.fromkeys(map(Candidate.of, answers)))


def variations(prompt: Prompt, candidate: Candidate) -> Iterator[Candidate]:
    """Attacks or blocks that differ from this one in what one creature does."""
    if prompt.kind not in ("attack", "block", "block_boss"):
        return
    picks, options = candidate.answers[0], {option.id: option for option in prompt.options}
    for pick in picks:
        yield Candidate.of([other for other in picks if other != pick])
    # Of creatures that are alike, one stands for all.
    for option in {o.label: o for o in prompt.options if o.id not in picks}.values():
        rest = [pick for pick in picks if options[pick].group != option.group][: prompt.max - 1]
        yield Candidate.of([*rest, option.id])
        rivals = [pick for pick in rest if options[pick].target == option.target]
        if prompt.kind == "block" and rivals:
            yield Candidate.of([option.id, *rest])
            yield Candidate.of([*(pick for pick in rest if pick not in rivals), option.id])


def _sources_near_a_bell(table: Table, prompt: Prompt) -> list[Option]:
    """The best Source of each loudness, if one is loud."""
    player, by_clamor = table.state.players[prompt.seat], dict[int, list[Option]]()
    for option in prompt.options:
        if option.verb == "play":
            by_clamor.setdefault(table.cards[option.key or ""].clamor, []).append(option)
    if not any(by_clamor) or not hands.would_ring(player, NEAR_BELL):
        return []
    best = [hands.best_source(table, player, by_clamor[clamor]) for clamor in sorted(by_clamor)]
    return [option for option in best if option]


def _rings(table: Table, seat: int, source: Option) -> bool:
    return hands.would_ring(table.state.players[seat], table.cards[source.key or ""].clamor)


def _moves(rules: ClamorRules, world: ClamorState, prompt: Prompt) -> Iterator[Candidate]:
    """Permanents come first, so that what is left to decide is whether to keep the spells."""
    printed = rules.compiled.by_key
    if prompt.window:
        yield Candidate.of(prompt.default)
    moves = [option for option in moves_in(prompt) if not _fidgets(rules.table(world), option)]
    moves.sort(key=lambda o: o.verb != "cast" or printed[o.key or ""].one_shot is not None)
    plays = [Candidate.of(*way) for o in moves for way in _finished(rules, world, prompt, [o.id])]
    yield from plays
    if not prompt.window:
        yield Candidate.of(rollout_policy.move_on(prompt), thrifty=True)
    if COMBAT in prompt.options:
        yield Candidate.of([COMBAT.id])
    # The policy may go on to ring a bell, which would count against the move before it.
    noise = sum(printed[o.key or ""].clamor for o in moves if o.verb == "cast")
    if not prompt.window and moves[1:] and hands.would_ring(world.players[prompt.seat], noise):
        yield from (play._replace(thrifty=True) for play in plays)


def _fidgets(table: Table, option: Option) -> bool:
    """Equipment is worth moving once before combat, and once after it to a creature on guard."""
    if option.verb != "attach":
        return False
    gear, bearer = table.permanent(option.card), table.permanent(bearer_of(option))
    if gear.bearer and bearer.tapped:
        return True
    return gear.uses.count(ATTACHING) > (table.state.phase != "first_main")


def _finished(
    rules: ClamorRules, before: ClamorState, prompt: Prompt, picks: Picks
) -> Iterator[tuple[Picks, ...]]:
    """This answer, with each likely way to take the steps that follow it."""
    state = before.clone()
    rules.apply(state, prompt, picks, Log())
    if state.outcome or not state.players[prompt.seat].draft:
        yield (picks,)
        return
    step = next(p for p in rules.prompts(state) if p.seat == prompt.seat)
    for answer in step_answers(rules.table(state), step):
        for rest in _finished(rules, state, step, answer):
            yield (picks, *rest)
