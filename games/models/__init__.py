from games.models.bot_turns import BotTurn
from games.models.interventions import Intervention
from games.models.match_requests import MatchRequest
from games.models.matches import Match, Seat
from games.models.moderation import ModeratorAct, Report
from games.models.moves import Archive, Move
from games.models.notices import Notice
from games.models.orders import AccountOrders
from games.models.outages import Heartbeat, Outage
from games.models.ratings import Rating
from games.models.social import Block, Message, Note
from games.models.tournaments import Announcement, Entry, Pairing, RegisteredDeck, Tournament

__all__ = [
    "AccountOrders",
    "Announcement",
    "Archive",
    "Block",
    "BotTurn",
    "Entry",
    "Heartbeat",
    "Intervention",
    "Match",
    "MatchRequest",
    "Message",
    "ModeratorAct",
    "Move",
    "Note",
    "Notice",
    "Outage",
    "Pairing",
    "Rating",
    "RegisteredDeck",
    "Report",
    "Seat",
    "Tournament",
]
