"""Why a piece has no move. The rules' lists of options say which, and their own tests say why."""

from decks.clash.language.abilities import ClashActivated
from decks.clash.language.cards import CLASSES
from games.clash.rules import actions, activating, attacking, payment, playing, pricing, villagers
from games.clash.rules.cards import CompiledCard
from games.clash.rules.rows import between
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.clash.rules.view import marks_of
from games.engine.events import counted, listed
from games.engine.explaining.board import offered_refs
from games.engine.prompts import Prompt

BUSY = "Answer the question first."


def reasons(table: Table, prompt: Prompt) -> dict[str, str]:
    state, seat, offered = table.state, prompt.seat, offered_refs(prompt)
    if any(option.verb == "circles" for option in prompt.options):
        offered |= offered_refs(playing.offer_prompt(table))
    why = {
        f"hand:{key}": _unplayable(table, table.cards[key]) if prompt.kind == "turn" else BUSY
        for key in state.players[seat].hand
        if f"hand:{key}" not in offered
    }
    if prompt.kind not in ("turn", "action", "target"):
        return why
    burnable = {
        target.key if target.kind == "building" else target.id
        for unit in state.units(seat)
        if not unit.taxed
        for target in attacking.targets(table, unit, state.rows[unit.row])
    }
    burnable |= {option.target or "" for option in prompt.options if option.verb == "burn"}
    for row in state.rows.values():
        for piece in row.pieces():
            ref, reason = f"card:{piece.id}", None
            if piece.owner == seat and ref not in offered:
                reason = _idle(table, row, piece)
            elif piece.owner != seat and piece.kind in ("village", "building"):
                in_reach = bool({piece.id, piece.key, ref} & burnable)
                reason = _unburnable(table, row, piece, in_reach=in_reach)
            if reason:
                why[ref] = reason
    return why


def _unplayable(table: Table, card: CompiledCard) -> str:
    rows = table.state.villages(table.state.active)
    if not rows:
        return "You have no village to play it in."
    purses = [payment.purse(table, row.villagers) for row in rows]
    best = max(purses, key=lambda purse: (sum(map(min, purse[1:], card.cost[1:])), sum(purse)))
    held = [f"{n} {name}" for name, n in zip(CLASSES, best, strict=True) if n]
    where = "your village has" if len(rows) == 1 else "one row must pay it all. Your best has"
    have = f"{listed(held)} {'villager' if sum(best) == 1 else 'villagers'}" if held else "none"
    card = pricing.priced(table, card.key, rows[purses.index(best)])
    return f"It costs {card.cost_text} in villagers, and {where} {have}."


def _idle(table: Table, row: Row, piece: Piece) -> str | None:
    """Alike pieces share one option, so a piece that is not named may still have a move."""
    if any(True for _ in activating.usable(table, piece)):
        return None
    if piece.kind == "building":
        if piece.taxed:
            return "It is taxed, so villagers cannot move in until your next turn."
        has_use = any(isinstance(each, ClashActivated) for each in table.abilities(piece))
        return "Its ability is used up, cannot be paid for or has no target." if has_use else None
    if piece.kind == "village":
        if piece.taxed:
            return "It is taxed, so it makes no villager until your next turn."
        cap = villagers.population_cap(table, row)
        full = f"It is full, with room for {counted(cap, 'villager')}."
        return full if len(row.villagers) >= cap else None
    if any(True for _ in actions.actions_of(table, piece)):
        return None
    if piece.kind == "villager":
        if piece.taxed:
            return "It is taxed: it can pay for a card, but not move until your next turn."
        return "It can pay for a card, but has no other untaxed building to move into."
    if piece.taxed:
        return "It is taxed, since it has acted or just arrived. It is ready on your next turn."
    if marks := marks_of(piece):
        return f"It has no move: {listed(marks)}."
    return "It has nowhere to go and nothing to attack."


def _unburnable(table: Table, row: Row, piece: Piece, *, in_reach: bool) -> str | None:
    if in_reach:
        return None
    if "cannot_be_burned" in table.card(piece).keywords:
        return "An ability keeps it from burning."
    guards = sum(unit.owner == row.seat for unit in row.units)
    counts = {"unit": guards, "villager": len(row.villagers)}
    if defenders := [counted(count, noun) for noun, count in counts.items() if count]:
        return f"It cannot burn while its owner has {listed(defenders)} in its row."
    if piece.kind == "village" and row.buildings:
        return "A village burns last, after its buildings."
    state = table.state
    for unit in state.units(state.active):
        way = between(state, state.rows[unit.row], row)
        reaches = not unit.taxed and len(way) - 1 <= table.card(unit).range
        if reaches and table.options.ransack == "path" and len(way) > 1:
            return "It cannot burn while its owner has a unit, villager or village in the way."
    return "None of your untaxed units can reach it to burn it."
