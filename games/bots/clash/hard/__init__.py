"""The `hard` bot."""
