"""Pages for cards, decks and treasures."""
