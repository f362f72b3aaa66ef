"""A match with its seats, as it stood at one moment."""

import secrets
from collections.abc import Sequence
from uuid import UUID

import msgspec
from django.utils.functional import cached_property

from accounts.models import User
from core.api.errors import Conflict, Forbidden, NotFound
from games.engine import seeds
from games.engine.clocks.presets import Clock
from games.engine.prompts import Prompt
from games.engine.rules import AnyRules, View
from games.engine.state import State
from games.matches import rows, storage
from games.models import Match, Seat
from games.models.matches import MatchStatus, SeatStatus


class SpentInvitation(NotFound):
    """Only someone who holds a link's secret is told what became of it."""

    def __init__(self, detail: str) -> None:
        super().__init__("invitation")
        self.detail = detail


class LoadedMatch:
    """For reading. `games.matches.locked.LockedMatch` is the one that may be changed."""

    def __init__(self, match: Match, seats: Sequence[Seat]) -> None:
        self.match = match
        self.seats = seats

    @staticmethod
    def read(match_id: UUID) -> "LoadedMatch":
        return LoadedMatch(*rows.read(match_id))

    @cached_property
    def rules(self) -> AnyRules:
        return storage.rules_of(self.match)

    @cached_property
    def dumped(self) -> bytes:
        """The state as it was last recorded. Only a match that has started has one."""
        assert self.match.snapshot is not None
        return storage.decompress(self.match.snapshot)

    @cached_property
    def state(self) -> State:
        return storage.load_state(self.rules, self.dumped, self.names)

    def view(self, seat: int | None, *, open_hands: bool = False) -> View | None:
        """None if an operator abandoned the match because the rules cannot read it."""
        try:
            view: View = self.rules.view(self.state, seat, open_hands=open_hands)
        except Exception:
            if self.match.status != MatchStatus.ABANDONED:
                raise
            return None
        return view

    @cached_property
    def prompts(self) -> dict[int, Prompt]:
        """The open prompts, by seat."""
        if self.match.status != MatchStatus.ACTIVE:
            return {}
        return {prompt.seat: prompt for prompt in self.rules.prompts(self.state)}

    @cached_property
    def clock(self) -> Clock:
        return msgspec.convert(self.match.clock, Clock)

    @property
    def people(self) -> list[Seat]:
        """The seats that a person is still playing."""
        return [seat for seat in self.seats if seat.user_id and not (seat.bot or seat.eliminated)]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def dice_seed(self) -> bytes:
        return seeds.mixed(bytes(self.match.seed), (seat.entropy for seat in self.seats))

    def linked_seat(self, invitation: str) -> Seat | None:
        """The seat that an invitation link is for, while it can still be taken."""
        if self.match.status != MatchStatus.WAITING:
            return None
        kept = (seat for seat in self.seats if seat.status == SeatStatus.LINK)
        secret = invitation.encode()
        return next(
            (s for s in kept if secrets.compare_digest(s.invitation.encode(), secret)), None
        )

    def seat_of(self, user: User | None) -> Seat | None:
        return next((seat for seat in self.seats if user and seat.user_id == user.id), None)

    def check_visible(self, user: User | None, invitation: str = "") -> None:
        """A private match is its players' alone, but whoever could take a seat may look first."""
        if invitation and self.linked_seat(invitation):
            return
        joinable = self.match.status == MatchStatus.WAITING and any(
            seat.status == SeatStatus.OPEN for seat in self.seats
        )
        if not (self.match.public or self.seat_of(user) or (user and joinable)):
            raise self._why_hidden(invitation)

    def _why_hidden(self, invitation: str) -> NotFound:
        for seat in self.seats if invitation else ():
            if secrets.compare_digest(seat.invitation.encode(), invitation.encode()):
                if seat.status == SeatStatus.TAKEN:
                    return SpentInvitation("Someone has already taken the seat that it was for.")
                return SpentInvitation("The table closed before the match began.")
        return NotFound("match")

    def own_seat(self, user: User) -> Seat:
        self.check_visible(user)
        if (seat := self.seat_of(user)) is None:
            raise Forbidden("not_a_player", "You are not playing in this match.")
        return seat

    def playing_seat(self, user: User) -> Seat:
        """The user's seat, if they are still in the match and it is not over."""
        seat = self.own_seat(user)
        if self.match.is_over:
            raise Conflict("match_over", "The match is over.")
        if self.match.status == MatchStatus.WAITING:
            raise Conflict("match_not_started", "The match starts when its last seat fills.")
        if seat.eliminated:
            raise Conflict("eliminated", "You are out of this match.")
        if seat.bot:
            raise Conflict("handed_to_bot", "Your time ran out, and a bot plays your seat.")
        return seat
