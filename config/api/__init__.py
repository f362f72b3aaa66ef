"""Conventions that every app follows. This package imports none of them."""
