"""Working through the abilities that wait, in the order in which they were set off."""

from games.clash.rules import damage, endings, resolving, standing, triggers
from games.clash.rules.frames import Deciding
from games.clash.rules.state import Piece
from games.clash.rules.table import Table
from games.engine.limits import AUTOMATIC_STEPS


def take_stock(table: Table) -> list[Piece]:
    """Bring standing abilities up to date, bury whoever that kills, and note what is set off.

    Gives the pieces that have a change, or had one.
    """
    notable = table.notable()
    changed = standing.refresh(table, notable) if notable or table.state.pricing else []
    while changed and _enforce(table, changed):
        changed += standing.refresh(table, notable := table.notable())
    if table.happenings:
        triggers.collect(table, notable)
    return changed


def _enforce(table: Table, changed: list[Piece]) -> bool:
    """Do what the changes to these pieces call for. Says whether that was anything."""
    unhidden, early, dying = [], [], False
    for piece in changed:
        card = table.card(piece)
        if piece.face_down and "cannot_be_face_down" in card.keywords:
            unhidden.append(piece)
        if piece.taxed and "enters_untaxed" in card.keywords and _is_new(table, piece):
            early.append(piece)
        dying = dying or (piece.damage >= card.life and piece.kind in ("unit", "villager"))
    for piece in unhidden:
        table.reveal(piece)
    if unhidden:
        return True
    for piece in early:
        piece.taxed = False
    return (dying and damage.slay_the_dying(table)) or bool(early)


def _is_new(table: Table, piece: Piece) -> bool:
    arrivals = (h.subject for h in table.happenings if h.when == "enters")
    return any(new and new.id == piece.id for new in arrivals)


def work_through(table: Table) -> list[Piece]:
    """Until none is left, one asks a question, or the match is over. Gives the changed pieces."""
    state = table.state
    while True:
        changed = take_stock(table)
        fell = endings.eliminate_beaten(table)
        if state.outcome is None and (fell or (state.fallen and _drop_the_fallen(table))):
            continue
        if state.outcome or state.pending or not state.agenda:
            return changed
        if state.chain + len(state.agenda) > AUTOMATIC_STEPS:
            table.log.flagged.append(state.agenda[0].source.key)
            state.finish("loop", table.log)
            return changed
        state.chain += state.agenda[0].sentence == resolving.ANNOUNCING
        try:
            resolving.advance(table)
        except resolving.Unanswered:
            state.pending = Deciding()
            return changed


def _drop_the_fallen(table: Table) -> bool:
    state, before = table.state, table.state.agenda
    state.agenda = tuple(cause for cause in before if cause.source.owner not in state.fallen)
    return len(state.agenda) < len(before)
