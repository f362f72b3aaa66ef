"""Many matches between bots with the starter decks. No Django, so any process can play them."""
