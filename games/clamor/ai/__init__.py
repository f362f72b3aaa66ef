"""What other people's programs need of a view: a state to search, and numbers to learn from."""
