"""The `easy` bot."""
