"""The one path by which a match changes, whoever moves."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any
from uuid import UUID

import msgspec
from django.db import transaction
from django.db.models import Model
from django.utils import timezone

from config.api.errors import NotFound
from config.api.waking import wake
from decks.language.base import DeckList
from decks.services.treasures import award_treasure
from games import storage
from games.change import Change
from games.engine.events import Event, FallReason
from games.engine.log import Log
from games.engine.prompts import Prompt
from games.engine.rules import Entrant
from games.models import Match, Move, Seat
from games.models.matches import MatchStatus
from games.models.moves import Actor
from games.services.aftermath import follow
from games.sitting import Sitting

logger = logging.getLogger(__name__)

BOTS_PATIENCE = timedelta(seconds=5)
"""How long a sweep leaves the bots' worker to answer its wake-up call."""


@contextmanager
def locked_table(match_id: UUID) -> Iterator["Table"]:
    """Hold a match's lock. What is done at the table is committed together, or not at all."""
    with transaction.atomic():
        match = next(iter(Match.objects.select_for_update().filter(id=match_id)), None)
        if match is None:
            raise NotFound("match")
        table = Table(match, list(match.seats.select_related("user").order_by("number")))
        yield table
        table.save()


class Table(Sitting):
    def __init__(self, match: Match, seats: Sequence[Seat], *, created: bool = False) -> None:
        super().__init__(match, seats)
        self.now = timezone.now()
        self._moves: list[Move] = []
        self._created, self._was_over = created, match.is_over
        self._idle = [seat for seat in seats if not seat.is_awaited]
        self._as_loaded = [(row, vars(row).copy()) for row in (match, *seats)]

    def start(self) -> None:
        entrants = [
            Entrant(seat.name, msgspec.convert(seat.deck, DeckList), tuple(seat.treasures))
            for seat in self.seats
        ]
        log = Log()
        self.state = self.rules.start(entrants, self.dice_seed, log)
        self.match.status, self.match.started_at = MatchStatus.ACTIVE, self.now
        self._record(log, Actor.GAME)

    def answer(
        self, seat: Seat, picks: Sequence[str], actor: Actor, preface: Event | None = None
    ) -> None:
        """Answer the seat's open prompt. `IllegalAnswer` leaves everything as it was."""
        self._answer(seat, picks, actor, preface)
        self._follow_orders()

    def take_step(self) -> None:
        log = Log()
        self.rules.step(self.state, log)
        self._record(log, Actor.GAME)
        self._follow_orders()

    def forfeit(self, seat: Seat, reason: FallReason, actor: Actor) -> None:
        log = Log()
        self.rules.forfeit(self.state, seat.number, reason, log)
        self._record(log, actor, seat)
        self._follow_orders()

    def abandon(self) -> None:
        """Close the match with no winner, whether or not it has started."""
        if self.match.status == MatchStatus.WAITING:
            self.match.status, self.match.finished_at = MatchStatus.ABANDONED, self.now
            return
        log = Log()
        self.state.finish("abandoned", log)
        self._record(log, Actor.GAME)

    def save(self) -> None:
        if self._moves:
            self._schedule()
            Move.objects.bulk_create(self._moves)
        saved = [_save_changes(row, loaded) for row, loaded in self._as_loaded]
        if self._created or any(saved):
            ended = self.match.is_over and not self._was_over
            turned_to = [seat for seat in self._idle if seat.is_awaited]
            follow(Change(self, self.now, self._moves, self._created, ended, turned_to))

    def _answer(
        self, seat: Seat, picks: Sequence[str], actor: Actor, preface: Event | None = None
    ) -> None:
        log, turn = Log(), self.state.turn
        if preface:
            log.emit(preface)
        self.rules.apply(self.state, self.prompts[seat.number], picks, log)
        seat.prompt_digest = ""
        # A deadline covers a whole run of one's own prompts, or small moves could stall for ever.
        if self.state.turn != turn:
            seat.deadline = None
        self._record(log, actor, seat, picks)

    def _follow_orders(self) -> None:
        """The default standing order: pass for a seat that has no legal response."""
        while idle := next((p for p in self.prompts.values() if p.is_idle_window), None):
            self._answer(self.seats[idle.seat], idle.default, Actor.ORDER)

    def _record(
        self, log: Log, actor: Actor, mover: Seat | None = None, picks: Sequence[str] | None = None
    ) -> None:
        match = self.match
        match.snapshot = storage.pack_state(self.rules, self.state)
        match.move_count += 1
        match.event_count += len(log.events)
        match.round = self.state.round
        self._moves.append(
            Move(
                match=match,
                number=match.move_count,
                actor=actor,
                seat=mover.number if mover else None,
                prompt_serial=mover.prompt_serial if mover and picks is not None else None,
                picks=None if picks is None else list(picks),
                last_seq=match.event_count,
                log=storage.pack_log(log),
                snapshot=match.snapshot,
                created_at=self.now,
            )
        )
        for number, key in log.awards:
            if (user_id := self.seats[number].user_id) and not match.release.is_draft:
                award_treasure(user_id, match.game, key, match.id)
        if log.flagged:
            logger.error("Match %s looped on the cards %s", match.id, log.flagged)
            match.flagged_cards = log.flagged
        if outcome := self.state.outcome:
            abandoned = outcome.reason == "abandoned"
            match.status = MatchStatus.ABANDONED if abandoned else MatchStatus.FINISHED
            match.outcome, match.finished_at = msgspec.to_builtins(outcome), self.now
        self.prompts = {prompt.seat: prompt for prompt in self.rules.prompts(self.state)}
        for seat in self.seats:
            self._ask(seat, self.prompts.get(seat.number))

    def _ask(self, seat: Seat, prompt: Prompt | None) -> None:
        """A prompt keeps its id for as long as it is unanswered and unchanged."""
        seat.eliminated = seat.number in self.state.fallen
        if prompt is None:
            seat.prompt_digest, seat.deadline = "", None
        elif (digest := _digest(prompt)) != seat.prompt_digest:
            seat.prompt_digest = digest
            seat.prompt_serial += 1
            seat.deadline = seat.deadline or self.now + timedelta(seconds=self.match.turn_seconds)

    def _schedule(self) -> None:
        """Record when a worker is next needed, and wake one that is needed now."""
        match = self.match
        match.fault, match.fault_count = "", 0
        match.due_at = min(
            (s.deadline for s in self.seats if s.deadline and not s.bot), default=None
        )
        if not match.is_over and self.rules.step_due(self.state):
            match.due_at = self.now
            wake("games.tasks.advance", str(match.id))
        match.bots_due_at = None
        if any(seat.bot and seat.is_awaited for seat in self.seats):
            match.bots_due_at = self.now + BOTS_PATIENCE
            # A bot that has just moved is awake, and looks for its next prompt itself.
            if self._moves[0].actor != Actor.BOT:
                wake("games.tasks.play_bots", str(match.id))


def _digest(prompt: Prompt) -> str:
    """Of what the prompt asks. Its wording is left out, since that changes with players' names."""
    offered = [(option.id, option.group, option.max_times) for option in prompt.options]
    asked = (prompt.kind, prompt.stamp, prompt.min, prompt.max, offered)
    return hashlib.blake2b(msgspec.msgpack.encode(asked), digest_size=16).hexdigest()


def _save_changes(row: Model, loaded: dict[str, Any]) -> bool:
    changed = [name for name, value in loaded.items() if vars(row)[name] != value]
    if changed:
        row.save(update_fields=changed)
    return bool(changed)
