"""What the studio needs of the app that plays matches."""

from collections.abc import Callable
from uuid import UUID

from accounts.models import User
from core.hooks import Hook
from decks.cards.catalogue import Catalogue
from decks.models import Deck
from decks.studio.matches import TrialMatch, TrialResult

play_trial_match: Hook[[TrialMatch, Callable[[], bool]], TrialResult] = Hook("play_trial_match")
"""It raises `Interrupted` at the first move after which the function says yes."""

watch_for_people: Hook[[], Callable[[], bool]] = Hook("watch_for_people")
"""Gives a cheap function that says whether a person has waited for a bot since."""

start_draft_match: Hook[[User, Catalogue, Deck, str | None, Deck, str | None], UUID] = Hook(
    "start_draft_match"
)
"""Takes the host, the cards, the host's deck, a bot, its deck and a guest. Gives the match's id."""
