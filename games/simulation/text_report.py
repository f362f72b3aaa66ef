"""A simulation's figures as plain text."""

from collections.abc import Iterator, Sequence

from games.registry import GAMES
from games.simulation.figures import Figures, Rate


def in_words(figures: Figures) -> str:
    matches = "1 match" if figures.matches == 1 else f"{figures.matches} matches"
    heading = f"{matches} of {figures.game} {figures.mode or ''}".rstrip()
    if not figures.matches:
        return heading
    parts = (_players, _matches, _decks, _cards)
    return "\n\n".join([heading, *("\n".join(part(figures)) for part in parts)])


def with_interval(rate: Rate | None) -> str:
    if rate is None:
        return "-"
    return f"{rate.value:.1%} ({rate.low * 100:.1f} to {rate.high * 100:.1f})"


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.2f} ms"


def _players(figures: Figures) -> Iterator[str]:
    rows = [
        (name, wins, with_interval(rate), duration(cpu.mean_seconds), duration(cpu.max_seconds))
        for name, wins, rate, cpu in zip(
            figures.players, figures.wins, figures.win_rates, figures.cpu, strict=True
        )
    ]
    heads = ("Bot", "Wins", "Win rate (95% interval)", "CPU a decision", "Longest")
    yield from _table(heads, [*rows, ("draws", figures.draws, "", "", "")])
    if hurried := sum(cpu.hurried for cpu in figures.cpu):
        yield f"Decisions that ran out of time: {hurried}. This run may not repeat exactly."


def _matches(figures: Figures) -> Iterator[str]:
    lengths = figures.lengths
    yield f"First player wins: {with_interval(figures.first_player_win_rate)}"
    yield f"Median rounds: {figures.median_rounds:g} (from {min(lengths)} to {max(lengths)})"
    yield f"Visits per turn: {figures.visits_per_turn}"
    yield f"Prompts per turn: {figures.prompts_per_turn}"
    yield f"Endings: {', '.join(f'{reason} {n}' for reason, n in figures.endings.items())}"
    for feat in GAMES[figures.game].feats:
        found = figures.feats[feat.key]
        yield f"{feat.rate_title}: {with_interval(found.rate)}"
        for name, rate in found.by_card.items():
            if rate:
                yield f"  {name}: {rate.count} of {rate.out_of}"


def _decks(figures: Figures) -> Iterator[str]:
    decks = figures.decks
    rows = [
        (
            f"{number} {deck.name}",
            with_interval(deck.win_rate),
            *(_percent(deck.against.get(other.key)) for other in decks),
        )
        for number, deck in enumerate(decks, 1)
    ]
    yield from _table(
        ("Deck", "Against the field", *(f"v {n + 1}" for n in range(len(decks)))), rows
    )


def _cards(figures: Figures) -> Iterator[str]:
    played = [(card, card.win_rate) for card in figures.cards if card.win_rate]
    rows = [
        (card.name, _percent(card.play_rate), with_interval(wins))
        for card, wins in sorted(played, key=lambda pair: -pair[1].value)
    ]
    yield from _table(("Card", "Played", "Wins when played"), rows)
    yield f"Never played: {', '.join(figures.never_played) or 'none'}"


def _percent(rate: Rate | None) -> str:
    return f"{rate.value:.0%}" if rate else "-"


def _table(heads: Sequence[str], rows: Sequence[Sequence[object]]) -> Iterator[str]:
    lines = [[str(cell) for cell in row] for row in (heads, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for name, *cells in lines:
        numbers = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        yield "  ".join([name.ljust(widths[0]), *numbers]).rstrip()
