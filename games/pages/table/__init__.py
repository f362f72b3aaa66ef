"""A match's own page. docs/web.md describes it."""
