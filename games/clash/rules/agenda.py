"""Working through the abilities that wait, in the order in which they were set off."""

from games.clash.rules import damage, endings, resolving, standing, triggers
from games.clash.rules.frames import Deciding
from games.clash.rules.table import Table
from games.engine.limits import AUTOMATIC_STEPS


def take_stock(table: Table) -> None:
    """Bring standing abilities up to date, bury whoever that kills, and note what is set off."""
    standing.refresh(table)
    while standing.reveal_the_unhidden(table):
        standing.refresh(table)
    for happening in table.happenings:
        new = (
            happening.when == "enters"
            and happening.subject
            and table.state.find(happening.subject.id)
        )
        if new and "enters_untaxed" in table.card(new).keywords:
            new.taxed = False
    while damage.slay_the_dying(table):
        standing.refresh(table)
    triggers.collect(table)


def work_through(table: Table) -> None:
    """Until none is left, one asks a question, or the match is over."""
    state = table.state
    while True:
        take_stock(table)
        endings.eliminate_beaten(table)
        if table.happenings or (state.outcome is None and _drop_the_fallen(table)):
            continue
        if state.outcome or state.pending or not state.agenda:
            return
        if state.chain + len(state.agenda) > AUTOMATIC_STEPS:
            table.log.flagged.append(state.agenda[0].source.key)
            state.finish("loop", table.log)
            return
        state.chain += state.agenda[0].sentence == resolving.ANNOUNCING
        try:
            resolving.advance(table)
        except resolving.Unanswered:
            state.pending = Deciding()
            return


def _drop_the_fallen(table: Table) -> bool:
    state, before = table.state, table.state.agenda
    state.agenda = tuple(cause for cause in before if cause.source.owner not in state.fallen)
    return len(state.agenda) < len(before)
