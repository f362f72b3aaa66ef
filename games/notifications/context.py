"""A match as the recipient of a notification may now see it."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.conf import settings

from accounts.delivery.messages import NoLonger
from accounts.models import Delivery
from core.api.errors import NotFound
from decks.registry import LANGUAGES
from games.engine.events import listed
from games.matches.loaded import LoadedMatch
from games.models import Seat
from games.reading import projection


@dataclass(frozen=True)
class MatchContext:
    """A match, and the seat that is being told about it."""

    loaded: LoadedMatch
    seat: Seat

    @classmethod
    def of(cls, delivery: Delivery) -> "MatchContext":
        assert delivery.match_id is not None
        try:
            loaded = LoadedMatch.read(delivery.match_id)
        except NotFound:
            raise NoLonger from None
        if (seat := loaded.seat_of(delivery.user)) is None:
            raise NoLonger
        return cls(loaded, seat)

    @classmethod
    def of_awaited_seat(cls, delivery: Delivery) -> "MatchContext":
        """Raises `NoLonger` if the player has answered, or a later delivery replaces this one."""
        if delivery.others_like_it().filter(id__gt=delivery.id).exists():
            raise NoLonger
        context = cls.of(delivery)
        if not context.seat.awaits_person:
            raise NoLonger
        return context

    @cached_property
    def summary(self) -> projection.MatchSummary:
        return projection.summarise(self.loaded, self.seat.user)

    @property
    def prompt(self) -> projection.Prompt:
        prompt = projection.prompt_for(self.loaded, self.seat)
        assert prompt is not None
        return prompt

    @property
    def is_window(self) -> bool:
        return self.loaded.prompts[self.seat.number].window

    @property
    def has_board(self) -> bool:
        """Not if the match never began, or was abandoned as unreadable."""
        return self.loaded.match.snapshot is not None and self.loaded.view(None) is not None

    @property
    def link(self) -> str:
        return link_to(self.summary.id)

    @property
    def game(self) -> str:
        return LANGUAGES[self.summary.game].title

    @property
    def named(self) -> list[Seat]:
        """The seats that are taken, or were offered to someone by name."""
        return [seat for seat in self.loaded.seats if not seat.is_free]

    @property
    def name(self) -> str:
        """The match, as in `Clamor with Ben ("Friday duel")`."""
        others = [seat.name for seat in self.named if seat.number != self.seat.number]
        title = f' ("{self.summary.title}")' if self.summary.title else ""
        return f"{self.game} with {listed(others)}{title}" if others else f"{self.game}{title}"


def link_to(match_id: UUID) -> str:
    return f"{settings.SITE_URL}/matches/{match_id}/"
