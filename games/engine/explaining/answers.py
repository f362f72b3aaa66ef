"""The shapes of the explanations, which are the same for every game."""

from typing import Literal

from msgspec import Struct

from games.engine.events import Face

CHORE, PLAIN, CONCERNS_YOU, MAJOR, DECISIVE = range(5)


class RecapLine(Struct, frozen=True):
    """One thing that happened, told to its reader as "you".

    `seqs` are the events that it tells of, `refs` their pieces, some of which may have left the
    board, and `cards` the cards that they name. `weight` is 0 for a chore, 1 for a plain move, 2
    for one that touches the reader, 3 for a death, a bell, a boss or a burning, and 4 for a
    player's or the match's end.
    """

    text: str
    seqs: list[int] = []
    refs: list[str] = []
    weight: int = PLAIN
    cards: list[Face] = []


class Recap(Struct, frozen=True):
    """What happened after the event `after`: the weightiest `lines` first, and then the oldest.

    When there is too much to tell, the last line counts the lightest, and `more` has them.
    """

    lines: list[RecapLine]
    more: list[RecapLine]
    after: int


class PieceStat(Struct, frozen=True):
    """A number such as `life`. `of` is its full or greatest value, if it has one."""

    name: str
    value: int
    of: int | None = None


class BoardPiece(Struct, frozen=True, kw_only=True):
    """A player, a row, a card or a villager.

    `ref` is how options name it: as their `target`, as `card:` and their `card`, or in a hand as
    `hand:` and their `key`. `caption` is its chief `stats` in a few characters, and `marks` are
    words such as `tapped`. `reason` says why you can do nothing with it now, or to it.
    """

    ref: str
    name: str
    kind: str
    key: str | None = None
    seat: int | None = None
    caption: str = ""
    stats: list[PieceStat] = []
    marks: list[str] = []
    reason: str | None = None


class BoardZone(Struct, frozen=True, kw_only=True):
    """Pieces that lie together. If the zone is itself a player or a row, it has that `ref`, and
    its first piece stands for it. A `pile` is seldom worth showing unasked."""

    title: str
    kind: Literal["play", "hand", "pile"] = "play"
    ref: str | None = None
    seat: int | None = None
    pieces: list[BoardPiece]


class Board(Struct, frozen=True):
    """The table as you may see it. `status` says whose turn it is, or how the match ended."""

    status: str
    zones: list[BoardZone]


class PreviewWarning(Struct, frozen=True):
    """A reason to ask "are you sure?".

    `code` is `loses`, `unplayed_source`, `untaxed_village` or `unfed`.
    """

    code: str
    text: str


class Preview(Struct, frozen=True, kw_only=True):
    """What an answer would do, in order. Its lines have no `seqs`.

    It is `certain` unless something hidden, random or still to be chosen could change it, and
    `caveats` then say what. `next` is the question that you would be asked to finish the move.
    `doomed` has the `ref` of each piece or player that would die or burn.
    """

    lines: list[RecapLine]
    certain: bool
    caveats: list[str]
    warnings: list[PreviewWarning]
    next: str | None
    doomed: list[str]


class Hint(Preview, frozen=True, kw_only=True):
    """What the `normal` bot would answer to `prompt`, as `picks` and as `text`, and its preview.

    `why` is what the bot goes by in a choice of this sort.
    """

    prompt: str
    picks: list[str]
    text: str
    why: str


class GlossaryTerm(Struct, frozen=True):
    """A word of the rules. `forms` are its other spellings in running text."""

    word: str
    meaning: str
    forms: tuple[str, ...] = ()
