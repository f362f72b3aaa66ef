"""A playtest's charts, as SVG. `studio.css` colours them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import ceil

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from decks.estimates import Estimate
from decks.studio.playtests import PlaytestReport

WIDTH = 620
SIDES = ("before", "after")
MOST_BARS = 20


def of_playtest(report: PlaytestReport, name_of: Callable[[str], str]) -> dict[str, str]:
    before, after, change = report.before, report.after, report.win_rate_change
    verdict = "These matches show no clear change in win rate."
    if change.low > 0 or change.high < 0:
        verdict = f"The deck wins {'more' if change.low > 0 else 'less'} often with the draft."
    plays = [(name_of(k), before.play_rates[k], after.play_rates[k]) for k in report.cards]
    return {
        "verdict": verdict,
        "change": f"{change.value * 100:+.1f} points "
        f"(95% interval {change.low * 100:+.1f} to {change.high * 100:+.1f})",
        "wins": _shares("Win rate", [(report.deck, before.win_rate, after.win_rate)]),
        "plays": _shares("Play rate", plays),
        "lengths": _lengths(before.lengths, after.lengths),
    }


def _svg(label: str, height: float, parts: Iterator[SafeString]) -> SafeString:
    return format_html(
        '<svg class="plot" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>',
        WIDTH,
        height,
        label,
        format_html_join("", "{}", ([part] for part in parts)),
    )


def _text(x: float, y: float, words: object, anchor: str = "middle") -> SafeString:
    return format_html('<text x="{}" y="{}" text-anchor="{}">{}</text>', x, y, anchor, words)


def _line(style: str, *ends: float) -> SafeString:
    return format_html('<line class="{}" x1="{}" y1="{}" x2="{}" y2="{}"/>', style, *ends)


def _shares(label: str, rows: Sequence[tuple[str, Estimate, Estimate]]) -> SafeString:
    """For each row, two dots on a scale of 0 to 100%, each with its interval."""
    left, span, row_height = 170, 300, 52
    bottom = len(rows) * row_height + 4

    def x(share: float) -> float:
        return round(left + span * share, 1)

    def parts() -> Iterator[SafeString]:
        for quarter in range(5):
            yield _line("grid", x(quarter / 4), 0, x(quarter / 4), bottom)
            yield _text(x(quarter / 4), bottom + 16, f"{quarter * 25}%")
        for place, (name, *pair) in enumerate(rows):
            top = place * row_height
            yield _text(left - 14, top + 32, name if len(name) < 22 else f"{name[:20]}…", "end")
            for side, share, y in zip(SIDES, pair, (top + 18, top + 38), strict=True):
                yield _line(f"interval {side}", x(share.low), y, x(share.high), y)
                yield format_html(
                    '<circle class="{}" cx="{}" cy="{}" r="5"/>', side, x(share.value), y
                )
                figures = f"{share.value:.0%} ({share.low:.0%} to {share.high:.0%})"
                yield _text(WIDTH, y + 4, figures, "end")

    return _svg(label, bottom + 22, parts())


def _lengths(*sides: Mapping[int, int]) -> SafeString:
    """How many matches lasted each number of rounds."""
    shortest, longest = min(map(min, sides)), max(map(max, sides))
    step = ceil((longest - shortest + 1) / MOST_BARS)
    starts = range(shortest, longest + 1, step)
    counts = [[sum(s.get(at + n, 0) for n in range(step)) for at in starts] for s in sides]
    tallest = 2 * ceil(max(map(max, counts)) / 2)
    left, floor, reach = 40, 160, 150
    slot = (WIDTH - left) / len(starts)
    bar = min(slot * 0.38, 28)

    def parts() -> Iterator[SafeString]:
        for half in range(3):
            y = floor - reach * half / 2
            yield _line("grid", left, y, WIDTH, y)
            yield _text(left - 8, y + 4, tallest * half // 2, "end")
        for place, start in enumerate(starts):
            middle = round(left + slot * (place + 0.5), 1)
            yield _text(middle, floor + 16, start)
            for side, bars, x in zip(SIDES, counts, (middle - bar, middle), strict=True):
                height = reach * bars[place] / tallest
                yield format_html(
                    '<rect class="{}" x="{}" y="{}" width="{}" height="{}" rx="2"/>',
                    side,
                    *(round(size, 1) for size in (x, floor - height, bar - 1, height)),
                )
        yield _text((left + WIDTH) / 2, floor + 36, "Rounds")

    return _svg("Match length", floor + 42, parts())
