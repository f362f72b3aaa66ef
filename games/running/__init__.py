"""A stored match in memory: its rows, state, clocks and orders."""
