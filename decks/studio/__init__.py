"""What the card studio reads and works out. Whatever writes is in `decks.services`."""

DRAFT_CARDS = "decks.draft_cards"
PUBLISH_CARDS = "decks.publish_cards"
STUDIO_ROLES = (DRAFT_CARDS, PUBLISH_CARDS)
"""Either lets a person look at the draft and try it out."""
