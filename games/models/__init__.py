from games.models.matches import Match, Seat
from games.models.moves import Move

__all__ = ["Match", "Move", "Seat"]
