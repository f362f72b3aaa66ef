"""What an answer would do, found by playing it on a copy whose hidden parts are made up."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import asdict, replace

from games.engine.events import Event, PlayerEliminated
from games.engine.explaining.answers import Hint, Preview, PreviewWarning, RecapLine
from games.engine.explaining.explainer import AnyExplainer
from games.engine.explaining.rehearsal import UNSEEN, Rehearsal
from games.engine.explaining.wording import Reader, tally
from games.engine.prompts import IllegalAnswer, Prompt, picked_options
from games.engine.rules import AnyRules
from games.engine.sight import Bot, Sight
from games.engine.state import State

ANY_ADVICE = "It looks the best of these choices."


def preview(
    explainer: AnyExplainer, rules: AnyRules, state: State, prompt: Prompt, picks: Sequence[str]
) -> Preview:
    """Raises `IllegalAnswer` as the move would."""
    picked, seat = picked_options(prompt, picks), prompt.seat
    run = Rehearsal(explainer, rules, state, prompt, picks, Random(0))
    events, whole = run.events, not run.cut_short
    if UNSEEN in run.caveats:
        # What differs on another made-up table was not known, whatever the rules have marked.
        other = Rehearsal(explainer, rules, state, prompt, picks, Random(1)).events
        same = next((n for n, e in enumerate(events) if other[n : n + 1] != [e]), len(events))
        events, whole = events[:same], whole and same == len(events)
    view = rules.view(run.state if whole else state, seat)
    numbered = [replace(event, seq=seq) for seq, event in enumerate(events, 1)]
    told = explainer.tell(numbered, view, Reader(seat, state.names))
    lines = [replace(line, seqs=[]) for line in told]
    if whole and picked is not None:
        lines += map(RecapLine, explainer.notes(rules, run.state, prompt, picked))
    if not lines:
        nothing = "Nothing can be foreseen." if UNSEEN in run.caveats else "Nothing happens yet."
        lines = [RecapLine(f"Next: {run.next}" if run.next else nothing)]
    return Preview(
        lines=lines,
        certain=not run.caveats,
        caveats=list(run.caveats),
        warnings=_losing(events, seat) + explainer.warnings(prompt, picked or [], events),
        next=run.next,
        doomed=explainer.doomed(events) + [f"seat:{fallen}" for fallen in _eliminated(events)],
    )


def hint(
    explainer: AnyExplainer, rules: AnyRules, state: State, prompt: Prompt, bot: Bot, prompt_id: str
) -> Hint:
    """The same position always gets the same hint."""
    picks = list(bot(Sight(rules, state, prompt, Random(0))))
    try:
        picked = picked_options(prompt, picks)
    except IllegalAnswer:
        if prompt.cancel is None:
            raise
        # The player is within a move that the bot would not have begun.
        picks, picked = [prompt.cancel], None
    if picked is None:
        text, why = "Cancel this move", "Another move would gain more."
    else:
        text = tally(option.label for option in picked) if picked else "Pick none"
        verb, advice = picked[0].verb if picked else "none", explainer.advice
        why = advice.get(f"{prompt.kind} {verb}") or advice.get(verb, ANY_ADVICE)
    foreseen = preview(explainer, rules, state, prompt, picks)
    return Hint(**asdict(foreseen), prompt=prompt_id, picks=picks, text=text, why=why)


def _eliminated(events: Sequence[Event]) -> list[int]:
    return [event.seat for event in events if isinstance(event, PlayerEliminated)]


def _losing(events: Sequence[Event], seat: int) -> list[PreviewWarning]:
    if seat in _eliminated(events):
        return [PreviewWarning("loses", "This puts you out of the match.")]
    return []
