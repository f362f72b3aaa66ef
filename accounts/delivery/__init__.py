"""Sending mail and pushes and calling webhooks, from one outbox in the database."""
