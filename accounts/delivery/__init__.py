"""Sending mail and calling webhooks, from one outbox in the database."""
