"""Which prompt a state asks, and which part of the rules takes each answer."""

from collections.abc import Callable
from typing import Any

from games.clash.rules import (
    actions,
    activating,
    attacking,
    combat,
    devour,
    healing,
    heroes,
    marching,
    movement,
    mustering,
    payment,
    playing,
    resolving,
    shroud,
    tax_other,
    turn,
    villagers,
)
from games.clash.rules.frames import (
    Aiming,
    Arriving,
    Choosing,
    Combat,
    Deciding,
    Declaring,
    Discarding,
    Frame,
    Marching,
    Offering,
    Paying,
    Placing,
    Starving,
)
from games.clash.rules.table import Table
from games.clash.rules.turn_prompt import turn_prompt
from games.engine.prompts import Option, Prompt

MOVES: dict[str, Callable[[Table, Option], None]] = {
    "produce": villagers.produce,
    "produce_all": villagers.produce_all,
    "muster": mustering.muster,
    "march": marching.open_march,
    "march_all": marching.march_all,
    "activate": activating.activate,
    "house": villagers.house,
    "play": playing.begin,
    "circles": playing.open_offers,
    "offer": playing.begin,
    "found": playing.found,
    "place": playing.place,
    "pay": playing.pay,
    "choose": actions.choose,
    "move": movement.march,
    "attack": attacking.aim,
    "strike": attacking.strike,
    "burn": attacking.aim,
    "charge": attacking.charge,
    "heal": healing.heal,
    "rescue": healing.switch,
    "shroud": shroud.switch,
    "feed": devour.feed,
    "tax": tax_other.tax,
    "arrive": heroes.arrive,
    "end": turn.ask_to_end,
}
"""By an option's verb."""


PROMPTS: dict[type[Frame], Callable[[Table, Any], Prompt]] = {
    Choosing: actions.action_prompt,
    Marching: lambda table, _: marching.march_prompt(table),
    Offering: lambda table, _: playing.offer_prompt(table),
    Placing: playing.place_prompt,
    Paying: payment.pay_prompt,
    Aiming: attacking.aim_prompt,
    Declaring: attacking.declaring_prompt,
    Deciding: lambda table, _: resolving.question(table),
    Combat: combat.combat_prompt,
    Starving: lambda table, _: heroes.hunger_prompt(table),
    Arriving: lambda table, _: heroes.arrival_prompt(table),
    Discarding: lambda table, _: turn.discard_prompt(table),
}


def ask(table: Table) -> Prompt:
    frame = table.state.step or table.state.pending
    return PROMPTS[type(frame)](table, frame) if frame else turn_prompt(table)


def answer(table: Table, picked: list[Option]) -> None:
    state = table.state
    match state.step or state.pending:
        case Choosing():
            state.step = None
            if picked[0].verb != actions.LEAVE.verb:
                MOVES[picked[0].verb](table, picked[0])
        case Declaring() as declaring:
            attacking.answer(table, declaring, picked)
        case Combat() as fight:
            combat.answer(table, fight, picked)
        case Deciding():
            resolving.answer(table, picked)
        case Marching():
            marching.answer(table, picked)
        case Discarding():
            turn.discard(table, picked)
        case Starving():
            if picked[0].verb == "feed":
                devour.feed(table, picked[0])
            turn.end(table)
        case _:
            MOVES[picked[0].verb](table, picked[0])
    turn.settle(table)
