"""Duels between a script of a game's bench and one of its levels."""

from games.engine.bots.selfplay import play_match
from games.engine.rules import Entrant
from games.registry import GAMES
from games.simulation.plan import Simulation


def script_wins(duels: Simulation, number: int) -> bool:
    """`duels.bots` names the script and then the level. They swap seats as any bots do."""
    game, fixture = GAMES[duels.game], duels.fixture(number)
    script, seat = game.bench[duels.bots[0]], fixture.players.index(0)
    bots, decks = [game.bots[duels.bots[1]]] * 2, [starter.deck for starter in fixture.decks]
    bots[seat], decks[seat] = script.bot, script.decks.get(duels.mode, decks[seat])
    entrants = [Entrant(f"Seat {place + 1}", deck) for place, deck in enumerate(decks)]
    return play_match(duels.rules, entrants, bots, fixture.seed).outcome.winner == seat
