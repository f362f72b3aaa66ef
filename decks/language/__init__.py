"""What cards say: each game's card schema, rules text and deck-building rules. No Django."""
