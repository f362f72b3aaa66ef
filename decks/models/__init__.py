from decks.models.cards import Card, CardRevision, Release, ReleaseEntry
from decks.models.decks import Deck
from decks.models.treasures import Treasure, TreasureDeck

__all__ = ["Card", "CardRevision", "Deck", "Release", "ReleaseEntry", "Treasure", "TreasureDeck"]
