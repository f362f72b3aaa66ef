"""The `bellpost` program."""
