"""Pages for people. They call the same services and projection as the API, and hold no rules."""
