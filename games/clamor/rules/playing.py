"""The public end of a move: costs are paid, and a card is played, cast, used or attached."""

from msgspec.structs import replace

from games.clamor.rules import (
    ascendant,
    battlefield,
    bells,
    damage,
    events,
    hidden,
    mana,
    plays,
    resolving,
    stats,
    targets,
    triggers,
    zones,
)
from games.clamor.rules.cards import Toll
from games.clamor.rules.settling import settle, then
from games.clamor.rules.state import Draft, Frame, Placed, Player, Spell, reference
from games.clamor.rules.table import Table


def face_up_card(table: Table, player: Player, card: int | None) -> Placed | None:
    if card is None:
        return None
    return next(placed for placed in plays.face_up_cards(table, player) if placed.id == card)


def has_line(table: Table, draft: Draft) -> bool:
    """Whether the draft is of something that resolves, unlike a permanent's casting."""
    return draft.verb == "activate" or (
        draft.verb == "cast" and table.cards[draft.key].spell is not None
    )


def frame_for(table: Table, player: Player, draft: Draft) -> Frame:
    printed = table.cards[draft.key]
    if draft.verb == "activate":
        frame = stats.frame_of(table.user(draft.card), printed.usables[draft.ability].line)
    else:
        frame = Frame(draft.key, None, player.seat, printed.spell or 0, in_hand=draft.card is None)
    frame.x, frame.modes = draft.x or 0, draft.modes
    return frame


def toll_for(table: Table, draft: Draft) -> Toll:
    printed = table.cards[draft.key]
    return printed.usables[draft.ability].toll if draft.verb == "activate" else printed.toll


def pool_for(table: Table, player: Player, draft: Draft) -> mana.Pool:
    return mana.untapped(table, player, _tapped_by(table, draft))


def _tapped_by(table: Table, draft: Draft) -> int | None:
    return draft.card if draft.verb == "activate" and toll_for(table, draft).cost.tap else None


def play_source(table: Table, player: Player, key: str, card: int | None) -> None:
    owner = _take(table, player, key, face_up_card(table, player, card))
    source = battlefield.add_source(table, key, owner, player)
    table.state.extra_sources += table.state.source_played
    table.state.source_played = True
    table.log.emit(events.SourcePlayed(player.seat, table.face(source)))
    bells.change_clamor(table, player, _noise(table, Spell(0, key, owner, player.seat)))
    triggers.notice(table, "plays_source", player, source)
    battlefield.arrive(table, source)
    settle(table)


def _noise(table: Table, spell: Spell) -> int:
    clamor = plays.clamor_for(table, spell)
    if table.state.lasting:
        plays.use_up_discounts(table, spell)
    return clamor


def complete(table: Table, player: Player, draft: Draft, untapped: mana.Pool) -> None:
    """Carry out a finished draft. Anyone else's unfinished one is overtaken and dropped."""
    state = table.state
    for other in state.players:
        other.draft = None
    mana.tap_down_to(table, player, untapped, _tapped_by(table, draft))
    {"cast": _cast, "activate": _activate, "attach": _attach}[draft.verb](table, player, draft)
    then(table, "after_cast" if draft.verb == "cast" else "after_use", player.seat)


def _take(table: Table, player: Player, key: str, placed: Placed | None) -> int:
    """Take a card from where it is played from, and give its owner."""
    if placed is None:
        zones.take_from_hand(player, key)
        return player.seat
    if placed == player.recovery:
        ascendant.leave_recovery(table, player)
    elif placed in player.graveyard:
        zones.take_from_graveyard(table, placed)
    else:
        table.state.exile = tuple(card for card in table.state.exile if card != placed)
    return placed.owner


def _cast(table: Table, player: Player, draft: Draft) -> None:
    state, printed, seat = table.state, table.cards[draft.key], player.seat
    placed, returning = face_up_card(table, player, draft.card), False
    clamor = _noise(table, Spell(0, draft.key, placed.owner if placed else seat, seat))
    if placed and placed == player.recovery:
        clamor, returning = ascendant.clamor_from_recovery(player, clamor), player.ascended
    frame, owner = frame_for(table, player, draft), placed.owner if placed else seat
    if draft.aims:
        frame.targets = targets.still_legal(table, frame, draft.aims)
    recast = placed is not None and placed in player.graveyard
    spell = Spell(
        state.new_id(),
        draft.key,
        owner,
        seat,
        draft.aims,
        frame.x,
        draft.modes,
        (),
        recast,
        False,
        returning,
    )
    state.stack += (spell,)
    triggers.notice(table, "casts", player, spell)
    marks = targets.marks(table, frame) if draft.aims else ()
    if marks:
        triggers.notice_targets(table, frame)
    table.log.emit(events.SpellCast(seat, table.face(spell), marks))
    _take(table, player, draft.key, placed)
    if not printed.is_plain:
        frame.in_hand = False
        _give(table, player, draft, frame)
        state.stack = tuple(replace(s, paid=frame.paid) if s is spell else s for s in state.stack)
    bells.change_clamor(table, player, clamor + printed.toll.cost.clamor)


def _activate(table: Table, player: Player, draft: Draft) -> None:
    card, cost = table.user(draft.card), toll_for(table, draft).cost
    frame = frame_for(table, player, draft)
    frame.targets = targets.still_legal(table, frame, draft.aims)
    table.log.emit(
        events.AbilityActivated(player.seat, table.face(card), targets.marks(table, frame))
    )
    triggers.notice_targets(table, frame)
    card.uses += (draft.ability,)
    if cost.tap:
        card.tapped = True
        triggers.notice(table, "is_tapped", card)
    _give(table, player, draft, frame)
    bells.change_clamor(table, player, cost.clamor)
    resolving.begin(table, frame)


def _give(table: Table, player: Player, draft: Draft, frame: Frame) -> None:
    toll = toll_for(table, draft)
    damage.change_life(table, player, -toll.cost.life)
    aimed, frame.targets = frame.targets, ()
    for step in toll.cost.gives:
        frame.answer = draft.given if draft.victim is None else (f"sacrifice:{draft.victim}",)
        resolving.perform(table, frame, step)
        frame.paid = frame.result if step is toll.choice else frame.paid
    frame.targets = aimed
    hidden.put_back(table)


def _attach(table: Table, player: Player, draft: Draft) -> None:
    gear = table.permanent(draft.card)
    [bearer] = [c for c in table.creatures(player.seat) if reference(c) == draft.aims[0].target]
    gear.uses += (plays.ATTACHING,)
    battlefield.attach(table, gear, bearer)
