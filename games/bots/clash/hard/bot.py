"""The `hard` bot: `normal`, but for the moves that looking ahead shows to be better."""

from collections.abc import Sequence

from games.bots.clash.hard import guesses, search
from games.bots.clash.normal import turns
from games.bots.clash.normal.board import Board
from games.bots.clash.normal.bot import ClashSight, answer
from games.bots.clash.normal.moves import Move


def hard_bot(sight: ClashSight) -> Sequence[str]:
    def choose(board: Board) -> Move:
        deadline = search.Deadline(lambda: sight.out_of_time)
        try:
            return search.best_move(board.rules, guesses.known(board), deadline)
        except search.OutOfTime:
            return next(turns.whole_turn(board))

    return answer(sight, choose)
