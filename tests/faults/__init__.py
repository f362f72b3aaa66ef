"""Matches played while the server's parts are killed, and an audit of what is left.

`python -m tests.faults --help` runs it by hand. docs/failures.md says what it checks.
"""
