"""Each caller's share of a web process. docs/architecture.md says how it is bounded, and why."""
