"""Bounds that keep any match of any game finite."""

FEWEST_SEATS = 2
MOST_SEATS = 4

MOVES_PER_TURN = 500
"""A seat that has made this many moves in one turn is offered only its defaults."""

AUTOMATIC_STEPS = 1_000
"""Steps that one move may set off before the match is drawn as a loop."""

LAST_ROUND = 100
