"""Small neural networks for bots: running them, and fitting them to self-play."""
