"""What follows from a change to a match. It all commits with the change, or not at all.

The match's own rows are written afterwards, so a follower must not query them.
"""

from collections.abc import Callable

from games.notifications.queueing import notify
from games.running.change import Change
from games.services import ratings
from games.streams.topics import ring_listeners

_FOLLOWERS: list[Callable[[Change], None]] = [
    ratings.record_result,
    ring_listeners,
    notify,
]


def follow(change: Change) -> None:
    for follower in _FOLLOWERS:
        follower(change)
