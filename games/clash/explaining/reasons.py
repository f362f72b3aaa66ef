"""Why a piece has no move. The rules' lists of options say which, and their own tests say why."""

from decks.clash.language.abilities import ClashActivated
from decks.clash.language.cards import CLASSES
from games.clash.rules import attacking, payment, playing, pricing, villagers
from games.clash.rules.cards import CompiledCard
from games.clash.rules.frames import Combat
from games.clash.rules.labels import alike
from games.clash.rules.rows import between
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.clash.rules.view import marks_of
from games.engine.events import counted, listed
from games.engine.explaining.board import BUSY, aimed_refs, offered_refs
from games.engine.prompts import Prompt

_AIMING = ("turn", "action", "target")


def reasons(table: Table, prompt: Prompt) -> dict[str, str]:
    state, seat, offered = table.state, prompt.seat, offered_refs(prompt)
    is_turn = prompt.kind == "turn"
    if playing.ANY_OFFER in prompt.options:
        offered |= offered_refs(playing.offer_prompt(table))
    elif not is_turn:
        offered |= aimed_refs(prompt)
    why = {
        f"hand:{key}": _unplayable(table, table.cards[key]) if is_turn else BUSY
        for key in state.players[seat].hand
        if f"hand:{key}" not in offered
    }
    attack = state.pending.attack if isinstance(state.pending, Combat) else None
    fighters = (attack.target, *attack.attackers) if attack else ()
    for row in state.rows.values():
        own = [piece for piece in row.pieces() if piece.owner == seat]
        # Alike pieces share one option, which names only the first of them. Fighters share none.
        groups = alike(piece for piece in own if piece.id not in fighters)
        for group in groups + [[piece] for piece in own if piece.id in fighters]:
            if offered.isdisjoint(refs := [f"card:{piece.id}" for piece in group]):
                why |= dict.fromkeys(refs, _idle(table, row, group[0]) if is_turn else BUSY)
    return why | _safe_from_fire(table, prompt) if prompt.kind in _AIMING else why


def _safe_from_fire(table: Table, prompt: Prompt) -> dict[str, str]:
    state = table.state
    burnable = {
        target.key if target.kind == "building" else target.id
        for unit in state.units(prompt.seat)
        if not unit.taxed
        for target in attacking.targets(table, unit, state.rows[unit.row])
    }
    burnable |= {option.target or "" for option in prompt.options if option.verb == "burn"}
    return {
        f"card:{piece.id}": _unburnable(table, row, piece)
        for row in state.rows.values()
        for piece in row.pieces()
        if piece.owner != prompt.seat and piece.kind in ("village", "building")
        if burnable.isdisjoint((piece.id, piece.key, f"card:{piece.id}"))
    }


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


def _idle(table: Table, row: Row, piece: Piece) -> str:
    if piece.kind == "building":
        if piece.taxed:
            return "It is taxed, so villagers cannot move in until your next turn."
        if any(isinstance(each, ClashActivated) for each in table.abilities(piece)):
            return "Its ability is used up, cannot be paid for or has no target."
        return "It has no move of its own. To move a villager in, choose the villager."
    if piece.kind == "village":
        if piece.taxed:
            return "It is taxed, so it makes no villager until your next turn."
        cap = villagers.population_cap(table, row)
        return f"It is full, with room for {counted(cap, 'villager')}."
    if piece.kind == "villager":
        if piece.taxed:
            return "It is taxed: it can pay for a card, but not move until your next turn."
        return "It can pay for a card, but has no other untaxed building to move into."
    if piece.taxed:
        return "It is taxed, since it has acted or just arrived. It is ready on your next turn."
    if marks := marks_of(piece):
        return f"It has no move: {listed(marks)}."
    return "It has nowhere to go and nothing to attack."


def _unburnable(table: Table, row: Row, piece: Piece) -> str:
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
