"""The table in one shape for any game, with the reasons why pieces have no move."""

from random import Random

from msgspec.structs import replace

from games.engine.events import MatchEnded
from games.engine.explaining.answers import Board, BoardPiece
from games.engine.explaining.explainer import AnyExplainer
from games.engine.explaining.lines import verdict
from games.engine.explaining.wording import Reader
from games.engine.prompts import Prompt
from games.engine.rules import AnyRules, View
from games.engine.state import Outcome, State

BUSY = "Answer the question first."


def board_of_view(
    explainer: AnyExplainer, view: View, reader: Reader, outcome: Outcome | None = None
) -> Board:
    """With no reasons, as for a replay."""
    if outcome:
        status = verdict(MatchEnded(outcome.winner, outcome.reason), reader)
    elif view.turn:
        status = f"Round {view.round}: {explainer.whose_turn(view, reader)}."
    else:
        status = "The match is being set up."
    return Board(status, [zone for zone in explainer.zones(view, reader) if zone.pieces])


def board(
    explainer: AnyExplainer, rules: AnyRules, state: State, seat: int | None, prompt: Prompt | None
) -> Board:
    """`prompt` is the seat's own, if it has one."""
    view = rules.view(state, seat, open_hands=state.outcome is not None)
    plain = board_of_view(explainer, view, Reader(seat, state.names), state.outcome)
    if seat is None or state.outcome:
        return plain
    why = reasons(explainer, rules, state, prompt) if prompt else {}

    def explained(piece: BoardPiece) -> BoardPiece:
        idle = prompt is None and piece.ref.startswith("hand:")
        reason = "Nothing is asked of you now." if idle else why.get(piece.ref)
        return replace(piece, reason=reason) if reason else piece

    zones = [replace(zone, pieces=[*map(explained, zone.pieces)]) for zone in plain.zones]
    return Board(plain.status, zones)


def reasons(
    explainer: AnyExplainer, rules: AnyRules, state: State, prompt: Prompt
) -> dict[str, str]:
    """By `ref`. They are found on a made-up copy, so that none can tell of a hidden card."""
    return explainer.reasons(rules, rules.determinise(state, prompt.seat, Random(0)), prompt)


def offered_refs(prompt: Prompt) -> set[str]:
    """The pieces that act in any of the prompt's options."""
    return {
        f"hand:{option.key}" if option.card is None else f"card:{option.card}"
        for option in prompt.options
        if option.key or option.card is not None
    }


def aimed_refs(prompt: Prompt) -> set[str]:
    """The pieces that any of the prompt's options acts on."""
    return {option.target for option in prompt.options if option.target}
