"""A playtest's charts. `studio.css` colours them."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypeVar

from decks.cards.catalogue import Catalogue
from decks.language.base import DeckList
from decks.studio.charts import histogram, shares
from decks.studio.playtests import PlaytestReport

T = TypeVar("T")


def of_playtest(report: PlaytestReport, name_of: Callable[[str], str]) -> dict[str, str]:
    before, after, change = report.before, report.after, report.win_rate_change
    verdict = "These matches show no clear change in win rate."
    if change.low > 0 or change.high < 0:
        verdict = f"The deck wins {'more' if change.low > 0 else 'less'} often with the draft."
    if report.cards and report.untried == report.cards:
        verdict = "The changed cards were not tried: no match brought one into play."
    plays = [(name_of(k), _sides(before.play_rates[k], after.play_rates[k])) for k in report.cards]
    return {
        "verdict": verdict,
        "change": f"{change.value * 100:+.1f} points "
        f"(95% interval {change.low * 100:+.1f} to {change.high * 100:+.1f})",
        "wins": shares("Win rate", [(report.deck, _sides(before.win_rate, after.win_rate))]),
        "plays": shares("Play rate", plays),
        "lengths": histogram("Match length", "Rounds", _sides(before.lengths, after.lengths)),
    }


def untried(report: PlaytestReport, deck: DeckList, catalogue: Catalogue) -> list[str]:
    """A sentence for each reason that cards were not tried. `deck` is the draft's side's."""
    held = {*deck.cards, *deck.slots.values()}
    reasons = defaultdict(list)
    for key in report.untried:
        card = catalogue.cards.get(key)
        if key in held:
            why = "In the deck, but never played: {}. Check the cost, or play more matches."
        elif card is None or catalogue.language.facets(card).in_decks:
            why = "Not in the deck, whose rules do not allow them: {}. Choose another deck."
        else:
            why = "Not brought into play by any card or event of these matches: {}."
        reasons[why].append(catalogue.name_of(key))
    return [why.format(", ".join(names)) for why, names in reasons.items()]


def _sides(before: T, after: T) -> dict[str, T]:
    return {"before": before, "after": after}
