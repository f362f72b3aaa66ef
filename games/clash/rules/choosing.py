"""What an ability asks. Each function gives a prompt, or the picks if there is nothing to ask."""

from collections import Counter
from collections.abc import Sequence

from decks.clash.language import abilities as a
from decks.clash.language.ability_text import effects_text
from decks.clash.language.parts import ClashPick
from games.clash.rules import rows, selecting
from games.clash.rules.labels import alike, piece_words
from games.clash.rules.state import Piece, Resolving, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt

ACCEPT = Option("accept", "Do it", "accept")
DECLINE = Option("decline", "Do not", "decline")


def asking(
    table: Table,
    cause: Resolving,
    seat: int,
    text: str,
    options: Sequence[Option],
    least: int = 1,
    most: int = 1,
    wanted: int | None = None,
) -> Prompt:
    """The default is the first `wanted` picks, so the options come best first."""
    pool = [option.id for option in options for _ in range(option.max_times)]
    most = min(most, len(pool))
    default = tuple(pool[: most if wanted is None else min(most, wanted)])
    name = table.card(cause.source).name
    return Prompt(seat, "ability", f"{name}: {text}", options, default, min(least, most), most)


def whether(table: Table, cause: Resolving, sentence: a.ClashSentence) -> Prompt:
    first = sentence.effects[0]
    own_loss = isinstance(first, a.ClashSacrifice | a.ClashCards) and first.player == "you"
    options = (DECLINE, ACCEPT) if own_loss and a.is_harmful(first) else (ACCEPT, DECLINE)
    return asking(table, cause, cause.source.owner, f"{effects_text(sentence.effects)}?", options)


def which_mode(table: Table, cause: Resolving, modes: Sequence[a.ClashSentence]) -> Prompt:
    texts = [effects_text(mode.effects) for mode in modes]
    options = [
        Option(f"mode:{n}", t[0].upper() + t[1:], "mode", amount=n) for n, t in enumerate(texts)
    ]
    return asking(table, cause, cause.source.owner, "choose one.", options)


def which_seat(table: Table, cause: Resolving, effect: a.Effect, seats: list[int]) -> Prompt:
    you = cause.source.owner
    seats = sorted(seats, key=lambda seat: (seat == you) == a.is_harmful(effect))
    options = [Option(f"seat:{s}", table.state.names[s], "pick", target=f"seat:{s}") for s in seats]
    return asking(table, cause, you, f"{effects_text([effect])}. Which player?", options)


def which_row(table: Table, cause: Resolving, effect: a.Effect, ways: list[Row]) -> Prompt:
    you = cause.source.owner
    options = []
    for row in ways:
        words = _row_words(table, row, you)
        label = words[0].upper() + words[1:]
        options.append(Option(f"row:{row.id}", label, "pick", target=f"row:{row.id}"))
    return asking(table, cause, you, f"{effects_text([effect])}. Which row?", options)


def which_pieces(
    table: Table, cause: Resolving, seat: int, effect: a.Effect, pick: ClashPick, found: list[Piece]
) -> Prompt:
    """By default the dearest enemy suffers, the dearest friend gains and the cheapest goes."""
    harmful, ability = a.is_harmful(effect), table.cards[cause.source.key].abilities[cause.ability]
    if getattr(effect, "verb", "") == "choose":
        harmful = a.chooses_a_victim(ability, effect)

    def merit(group: list[Piece]) -> tuple[bool, int]:
        piece = group[0]
        price = 0 if piece.face_down or piece.kind == "villager" else 1 + table.card(piece).price
        fitting = (piece.owner == seat) != harmful
        return not fitting, -price if fitting else price

    by_row: dict[int, list[Piece]] = {}
    for piece in found:
        by_row.setdefault(piece.row, []).append(piece)
    groups = [group for pieces in by_row.values() for group in _sorts(pieces, cause)]
    groups.sort(key=merit)
    options = [_piece_option(table, seat, group, pick.count) for group in groups]
    wanted = sum(len(group) for group in groups if not merit(group)[0]) if pick.up_to else None
    text = f"{effects_text([effect])}. Choose."
    return asking(
        table, cause, seat, text, options, 0 if pick.up_to else pick.count, pick.count, wanted
    )


def pieces_named(picked: Sequence[str], found: list[Piece], cause: Resolving) -> list[Piece]:
    """Each further pick of an option is one more piece like the one that it names."""
    named = []
    for name, times in Counter(picked).items():
        first = next(piece for piece in found if f"card:{piece.id}" == name)
        groups = _sorts([piece for piece in found if piece.row == first.row], cause)
        named += next(group for group in groups if group[0] is first)[:times]
    return named


def card_options(table: Table, verb: str, keys: Sequence[str], *, dearest: bool) -> list[Option]:
    counts = Counter(keys)
    order = sorted(counts, key=lambda key: (table.cards[key].price, key), reverse=dearest)
    return [
        Option(
            f"key:{key}", f"{verb} {table.cards[key].name}", "pick", key=key, max_times=counts[key]
        )
        for key in order
    ]


def _sorts(pieces: list[Piece], cause: Resolving) -> list[list[Piece]]:
    """The ability's own card, and each building, are told from their like."""
    apart = [p for p in pieces if p.id == cause.source.id or p.kind == "building"]
    return [[piece] for piece in apart] + alike(p for p in pieces if p not in apart)


def _piece_option(table: Table, seat: int, group: list[Piece], most: int) -> Option:
    piece = group[0]
    whose = "Your" if piece.owner == seat else f"{table.state.names[piece.owner]}'s"
    where = _row_words(table, selecting.row_of(table, piece), seat)
    label, name = f"{whose} {piece_words(table, piece, seat, where)}", f"card:{piece.id}"
    return Option(name, label, "pick", target=name, max_times=min(most, len(group)))


def _row_words(table: Table, row: Row, seat: int) -> str:
    return rows.place(table.state, row).words(table.state.names, seat)
