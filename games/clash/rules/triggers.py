"""Which triggered abilities the things that have happened set off."""

from collections.abc import Iterable

from msgspec.structs import replace

from decks.clash.language.abilities import (
    AFTER_COMBAT,
    ATTACK_MOMENTS,
    COMBAT_MOMENTS,
    TURN_MOMENTS,
    ClashTriggered,
)
from decks.clash.language.parts import ClashFilter
from games.clash.rules import pricing, selecting
from games.clash.rules.cards import CompiledCard
from games.clash.rules.state import Piece, Resolving
from games.clash.rules.table import Happening, Table

_LEAVING = ("dies", "is_sacrificed", "is_burned", "is_cast")


def heard_by(cards: Iterable[CompiledCard]) -> frozenset[str]:
    """The moments that must be noted for these cards.

    A piece that leaves still hears what came before, and one that enters may be untaxed for it.
    """
    return frozenset(["enters", *_LEAVING]).union(*(card.moments for card in cards))


def collect(table: Table, notable: list[Piece]) -> None:
    """Put them on the agenda: as things happened, the active player's first, then the oldest."""
    state, happenings = table.state, table.happenings
    table.happenings = []
    cards, moments, pieces = table.cards, set(), notable
    for happening in happenings:
        moments.add(happening.when)
        if happening.when in _LEAVING and happening.subject:
            pieces = [*pieces, happening.subject]
    listeners = [p for p in pieces if not moments.isdisjoint(cards[p.key].moments)]
    if not listeners:
        return
    if len(listeners) > 1:
        listeners.sort(key=lambda p: ((p.owner - state.active) % len(state.players), p.id))
    for happening in happenings:
        for source in [p for p in listeners if happening.when in cards[p.key].moments]:
            for number, ability in enumerate(table.abilities(source)):
                if isinstance(ability, ClashTriggered) and ability.when == happening.when:
                    cause = Resolving(source, number)
                    if source.id <= happening.last_id and _fits(table, ability, cause, happening):
                        cause = Resolving(source.__copy__(), number)
                        state.agenda += (_prepared(table, ability, cause, happening),)


def _fits(table: Table, ability: ClashTriggered, cause: Resolving, happening: Happening) -> bool:
    source, subject = cause.source, happening.subject
    if ability.when in TURN_MOMENTS or subject is None:
        return ability.turn == "any" or (happening.amount == source.owner) == (
            ability.turn == "yours"
        )
    if ability.in_combat and not happening.in_combat:
        return False
    if ability.by_moving and not happening.amount:
        return False
    if ability.subject is None:
        if subject.id != source.id:
            return False
    elif ability.when == "is_played":
        which = ability.subject
        placed = ClashFilter(side=which.side, where=which.where, other=which.other)
        played = pricing.card_matches(which, table.cards[subject.key])
        return played and selecting.matches(table, placed, subject, cause)
    elif not selecting.matches(table, ability.subject, subject, cause):
        return False
    if ability.when in ("enters_row", "leaves_row"):
        itself = ability.row == "this_row" and subject.id == source.id
        return not itself and selecting.is_placed(table, ability.row, 0, subject, cause)
    return ability.object is None or bool(_others(table, ability, cause, happening))


def _others(
    table: Table, ability: ClashTriggered, cause: Resolving, happening: Happening
) -> list[Piece]:
    which = ability.object
    return [p for p in happening.others if not which or selecting.matches(table, which, p, cause)]


def _prepared(
    table: Table, ability: ClashTriggered, cause: Resolving, happening: Happening
) -> Resolving:
    subject, others = happening.subject, tuple(_others(table, ability, cause, happening))
    if subject is None:
        return replace(cause, players=(happening.amount,))
    cause = replace(cause, that=(subject,) if ability.subject else others, amount=happening.amount)
    if ability.when == "enters_row" and not ability.subject:
        village = selecting.row_of(table, subject).village
        return replace(cause, that=(village.__copy__(),) if village else ())
    if ability.when not in (*COMBAT_MOMENTS, *AFTER_COMBAT, "guards"):
        return cause
    mine, theirs = (subject.id,), tuple(piece.id for piece in others)
    if ability.when == "gangs_with" and table.state.fight:
        theirs = (table.state.fight.attack.target,)
    attacking = ability.when in (*ATTACK_MOMENTS, "has_attacked", "knocks_back") or (
        ability.when == "fights" and happening.amount
    )
    attackers, defenders = (mine, theirs) if attacking else (theirs, mine)
    return replace(cause, attackers=attackers, defenders=defenders)
