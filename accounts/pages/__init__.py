"""Account pages, and what the pages of every app are built on."""
