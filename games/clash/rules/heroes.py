"""The hero of a Hero Battle: its forced arrival, and the warning before it starves."""

from games.clash.rules import devour, rows
from games.clash.rules.events import HeroArrived
from games.clash.rules.frames import Arriving
from games.clash.rules.labels import aimed_at, row_words, step_prompt
from games.clash.rules.state import HUB, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt


def summon_if_due(table: Table) -> None:
    state = table.state
    player = state.players[state.active]
    if player.hero and player.hero_id is None and player.turns >= table.cards[player.hero].price:
        villages = state.villages(state.active)
        if len(villages) > 1:
            state.pending = Arriving()
        else:
            _arrive(table, villages[0] if villages else state.rows[HUB])


def arrival_prompt(table: Table) -> Prompt:
    seat, key = table.state.active, _hero_key(table)
    options = [
        Option(f"arrive:{r.id}", f"In {row_words(table, r)}", "arrive", None, key, f"row:{r.id}")
        for r in table.state.villages(seat)
    ]
    text = f"Your hero, {table.cards[key].name}, arrives. In which village?"
    return Prompt(seat, "arrival", text, options, (options[-1].id,))


def arrive(table: Table, option: Option) -> None:
    table.state.pending = None
    _arrive(table, table.state.rows[aimed_at(option)])


def would_starve(table: Table) -> bool:
    player = table.state.players[table.state.active]
    return player.hero_id is not None and devour.is_hungry(table, table.state.piece(player.hero_id))


def hunger_prompt(table: Table) -> Prompt:
    hero = table.state.piece(table.state.players[table.state.active].hero_id)
    starve = Option("starve", "Let it starve, and lose the match", "starve", hero.id, hero.key)
    text = f"Your hero, {table.card(hero).name}, must be fed before your turn ends."
    return step_prompt(table, "hunger", text, [*devour.feed_options(table, hero), starve])


def _hero_key(table: Table) -> str:
    key = table.state.players[table.state.active].hero
    assert key is not None
    return key


def _arrive(table: Table, row: Row) -> None:
    state = table.state
    hero = table.enter("unit", _hero_key(table), state.active, row)
    state.players[state.active].hero_id = hero.id
    table.log.emit(HeroArrived(table.figure(hero), rows.place(state, row)))
    table.arrived(hero)
    table.notice("is_played", hero)
