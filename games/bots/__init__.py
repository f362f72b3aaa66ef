"""Players that are programs. No Django."""
