"""Standing abilities and lasting changes. Their sum is kept on each piece, as its `shift`."""

from operator import attrgetter

from decks.clash.language.abilities import ClashPricing, ClashStanding
from games.clash.rules import selecting, stats
from games.clash.rules.state import Piece, Resolving, Shift
from games.clash.rules.table import Table

_SHIFT = attrgetter("shift")


def refresh(table: Table, notable: list[Piece] | None = None) -> list[Piece]:
    """Gives the pieces that have a change, or had one.

    Standing abilities see lasting changes, but not each other, so their order cannot matter.
    """
    cards, changed, sources = table.cards, [], []
    for piece in table.notable() if notable is None else notable:
        if lasting := piece.lasting:
            piece.shift = stats.total(*map(_SHIFT, lasting))
            changed.append(piece)
        elif piece.shift:
            piece.shift = None
            changed.append(piece)
        if cards[piece.key].has_standing:
            sources.append(piece)
    given: list[tuple[Piece, Shift]] = []
    pricing = []
    for source in sources:
        for number, ability in enumerate(table.abilities(source)):
            if isinstance(ability, ClashStanding) and number not in source.used:
                given += _given_by(table, source, ability)
            elif isinstance(ability, ClashPricing) and not source.face_down:
                pricing.append((source.key, number, source.owner, source.row))
    for piece, shift in given:
        piece.shift = stats.total(piece.shift or stats.NO_SHIFT, shift)
        changed.append(piece)
    table.state.pricing = tuple(pricing)
    return changed


def prevent(table: Table, piece: Piece, damage: int) -> int:
    """What is left of a wound after the shields that work once each turn, which it uses up."""
    for source in table.notable():
        for number, ability in enumerate(table.abilities(source)):
            if not (damage and isinstance(ability, ClashStanding) and ability.change.shield):
                continue
            shielded = [] if number in source.used else _given_by(table, source, ability)
            if any(each.id == piece.id for each, _ in shielded):
                source.used += (number,)
                damage = max(0, damage - ability.change.shield)
    return damage


def expire(pieces: list[Piece], *ends: str) -> bool:
    """End the changes that last until any of these. Says whether there were any."""
    ended = False
    for piece in pieces:
        for each in piece.lasting:
            if each.until in ends:
                piece.lasting = tuple(kept for kept in piece.lasting if kept is not each)
                ended = True
    return ended


def _given_by(table: Table, source: Piece, ability: ClashStanding) -> list[tuple[Piece, Shift]]:
    cause, which = Resolving(source, 0), ability.to.filter
    if (which and source.face_down) or not selecting.holds(table, ability.condition, cause):
        return []
    shift = stats.shift_of(ability.change, selecting.tallied(table, ability.per, cause))
    if which is None:
        return [(source, shift)]
    pieces = selecting.matching(table, which, cause)
    if ability.base:
        return [(piece, stats.up_from(table.cards[piece.key], shift)) for piece in pieces]
    return [(piece, shift) for piece in pieces]
