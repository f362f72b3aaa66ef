"""What happened: in full for a log, and cut down to what matters for a recap."""

from collections.abc import Sequence

from games.engine.events import Event, counted
from games.engine.explaining.answers import CHORE, MAJOR, Recap, RecapLine
from games.engine.explaining.explainer import AnyExplainer
from games.engine.explaining.lines import line_of, still_holding
from games.engine.explaining.wording import Reader
from games.engine.rules import View

USUAL_LINES = 6
"""A recap is longer only if its major lines need it."""


def story(
    explainer: AnyExplainer, events: Sequence[Event], view: View, reader: Reader
) -> list[RecapLine]:
    """A line for each thing, oldest first. Events need their `seq`."""
    return explainer.tell(still_holding(events), view, reader)


def recap(
    explainer: AnyExplainer, events: Sequence[Event], view: View, reader: Reader, after: int
) -> Recap:
    lines = sorted(story(explainer, events, view, reader), key=lambda line: -line.weight)
    lines, folded = _with_brief(explainer, lines, events, reader)
    shown = max(USUAL_LINES - 1, sum(line.weight >= MAJOR for line in lines))
    if len(lines) <= shown + 1 and not folded:
        return Recap(lines, [], after)
    more = sorted(lines[shown:] + folded, key=lambda line: line.seqs)
    rest = RecapLine(
        f"And {counted(len(more), 'smaller thing')}.",
        sorted({seq for line in lines[shown:] for seq in line.seqs}),
        list(dict.fromkeys(ref for line in more for ref in line.refs)),
        CHORE,
    )
    return Recap([*lines[:shown], rest], more, after)


def _with_brief(
    explainer: AnyExplainer, lines: list[RecapLine], events: Sequence[Event], reader: Reader
) -> tuple[list[RecapLine], list[RecapLine]]:
    """If major lines are too many, one stands for those that can be brief. Gives those too."""
    major = [line for line in lines if line.weight >= MAJOR]
    if len(major) < USUAL_LINES or len(lines) <= USUAL_LINES:
        return lines, []
    by_seq = {event.seq: event for event in events}
    folded = [line for line in major if explainer.in_brief([by_seq[n] for n in line.seqs], reader)]
    if len(folded) < 2:
        return lines, []
    told = [by_seq[seq] for line in folded for seq in line.seqs]
    kept = [line for line in lines if line not in folded]
    kept.insert(len(major) - len(folded), line_of(explainer.in_brief(told, reader), told, MAJOR))
    return kept, folded
