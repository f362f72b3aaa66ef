"""Kept apart from their senders, so that connecting to one loads nothing into an idle worker."""

from django.dispatch import Signal

account_leaving = Signal()
"""Sent with `user`, outside any transaction, before anything is conceded or erased."""

clock_set_back = Signal()
"""Work that was marked as due by the old clock should be looked at `now`."""
