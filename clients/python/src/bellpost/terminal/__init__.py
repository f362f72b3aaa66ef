"""The `bellpost-cli` program."""
