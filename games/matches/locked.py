"""The one path by which a match changes, whoever moves."""

import hashlib
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

import msgspec
from django.utils import timezone

from accounts.delivery import outbox
from core.api.errors import Conflict
from core.db import statements
from core.process.wakeups import wake
from decks.building.treasures import award_treasure
from decks.language.base import DeckList
from games.engine.events import EndReason, Event, FallReason
from games.engine.log import Log
from games.engine.orders.runner import OrderRunner
from games.engine.prompts import IllegalAnswer, Prompt
from games.engine.rules import Entrant
from games.engine.state import State
from games.matches import deltas, order_storage, rows, storage, timekeeping
from games.matches.change import Cause, Change
from games.matches.loaded import LoadedMatch
from games.matches.on_change import follow
from games.models import Match, Move, Notice, Seat
from games.models.matches import MatchStatus
from games.models.moves import Actor
from games.models.notices import NoticeKind

logger = logging.getLogger(__name__)

PAUSED_BY_OPERATOR = "An operator has paused the match, clocks and all."
ORDER_FAILED = "An order failed in match %s; asking its player"

vote_counters: list[Callable[["LockedMatch"], None]] = []
"""Called when a player has left a match in which some had voted for a pause or a draw."""


@contextmanager
def lock_match(match_id: UUID) -> Iterator["LockedMatch"]:
    """Hold a match's lock. What is done at the table is committed together, or not at all."""
    with statements.atomic() as writes:
        locked = LockedMatch(*rows.lock(match_id))
        yield locked
        writes += locked.writes()


@contextmanager
def lock_matches(ids: Sequence[UUID]) -> Iterator[list["LockedMatch"]]:
    """For a small change to many matches, which all commit together. Locks go in order of id."""
    with statements.atomic() as writes, outbox.in_one_insert():
        held = [LockedMatch(*one) for one in rows.lock_many(ids)]
        yield held
        for locked in held:
            writes += locked.writes()


class LockedMatch(LoadedMatch):
    def __init__(self, match: Match, seats: Sequence[Seat], *, created: bool = False) -> None:
        super().__init__(match, seats)
        self.now = timezone.now()
        self._moves: list[Move] = []
        self._reschedule = False
        self.notices: list[Notice] = []
        self.cause: Cause | None = None
        self._created, self._was_over = created, match.is_over
        self._absent = {seat.number for seat in seats if not seat.is_awaited}
        self._deadlines = [seat.deadline for seat in seats]
        self._events_before = match.event_count
        self._considered = {seat.number: seat.prompt_serial for seat in seats}
        has_votes = any(seat.pause_wish or seat.draw_round is not None for seat in seats)
        self._voters = len(self.people) if has_votes else 0
        self._rows = rows.track(match, seats)

    def start(self) -> None:
        entrants = [
            Entrant(seat.name, msgspec.convert(seat.deck, DeckList), tuple(seat.treasures))
            for seat in self.seats
        ]
        log = Log()
        self.state = self.rules.start(entrants, self.dice_seed, log)
        self.match.status, self.match.started_at = MatchStatus.ACTIVE, self.now
        self._record(log, Actor.GAME)
        self._play_on()

    def answer(
        self, seat: Seat, picks: Sequence[str], actor: Actor, preface: Event | None = None
    ) -> None:
        """Answer the seat's open prompt. `IllegalAnswer` leaves everything as it was."""
        self._answer(seat, picks, actor, preface)
        if actor == Actor.TIMEOUT:
            self._absent.add(seat.number)
        self._play_on(seat if actor == Actor.PLAYER else None)

    def drop_unfinished_move(self, seat: Seat) -> None:
        """Cancel the steps that an absent player left. Nobody else can tell that there were any."""
        if (cancel := self.prompts[seat.number].cancel) is not None:
            self._answer(seat, [cancel], Actor.TIMEOUT)
            self._considered[seat.number] = seat.prompt_serial

    def reconsider(self, seat: Seat) -> None:
        """Put the seat's open prompt to its orders, which have changed."""
        self._considered[seat.number] = 0
        self._play_on()

    def go_back(self, seat: Seat, state: State, event: Event | None) -> None:
        """Return to an earlier state by a new move, which uses up the seat's open prompt."""
        log = Log()
        if event:
            log.emit(event)
        self.state, seat.prompt_digest = state, ""
        self._record(log, Actor.UNDO, seat, picks=())
        self.run_clocks()

    def take_step(self) -> None:
        log = Log()
        self.rules.step(self.state, log)
        self._record(log, Actor.GAME)
        self._play_on()

    def forfeit(self, seat: Seat, reason: FallReason, actor: Actor) -> None:
        log = Log()
        self.rules.forfeit(self.state, seat.number, reason, log)
        self._record(log, actor, seat)
        self._play_on()

    def abandon(self) -> None:
        """Close the match with no winner, whether or not it has started."""
        if self.match.status == MatchStatus.WAITING:
            self.match.status, self.match.finished_at = MatchStatus.ABANDONED, self.now
            self.match.expires_at = None
            return
        self.finish("abandoned")

    def finish(self, reason: EndReason) -> None:
        """End a match that is under way, with all who are still in it level."""
        log = Log()
        self.state.finish(reason, log)
        self._record(log, Actor.GAME)
        self.run_clocks()

    def announce(self, event: Event) -> None:
        """Tell everyone of something that changes the clocks or the seats, and no card."""
        log = Log()
        log.emit(event)
        self._record(log, Actor.GAME)
        self.run_clocks()

    def tell(self, seat: Seat, kind: NoticeKind, text: str, order: str = "") -> Notice:
        """Add to a seat's private feed."""
        seat.notice_count += 1
        self.notices.append(
            Notice(
                match_id=self.match.id,
                seat=seat.number,
                seq=seat.notice_count,
                kind=kind,
                order=order,
                text=text,
                after_event=self.match.event_count,
                created_at=self.now,
            )
        )
        return self.notices[-1]

    def run_clocks(self) -> None:
        if self.match.started_at is None:
            return
        for seat in self.seats:
            timekeeping.run_clock(self, seat, self.now)
        self._reschedule |= self.match.due_at is not None and self.match.due_at <= self.now

    @property
    def is_paused_by_operator(self) -> bool:
        return self.match.is_paused_by_operator(self.now)

    def check_not_paused_by_operator(self) -> None:
        if self.is_paused_by_operator:
            raise Conflict("match_paused", PAUSED_BY_OPERATOR)

    def save(self) -> None:
        """For a new match. `lock_match` saves the others."""
        statements.write(self.writes())

    def writes(self) -> list[statements.Write]:
        """Do what follows from the change, and give what stores the match's own rows."""
        if self._voters and len(self.people) < self._voters:
            for count_votes in vote_counters:
                count_votes(self)
        retimed = [s for s in self.seats if s.deadline != self._deadlines[s.number]]
        if self._moves or retimed or self._reschedule:
            self._schedule()
        if self._created or self._rows.has_changed:
            ended = self.match.is_over and not self._was_over
            turned_to = [s for s in self.seats if s.number in self._absent and s.awaits_person]
            told = (turned_to, retimed, self.notices, self._events_before, self.cause)
            follow(Change(self, self.now, self._moves, self._created, ended, *told))
        return self._rows.writes([*self._moves, *self.notices])

    def _answer(
        self, seat: Seat, picks: Sequence[str], actor: Actor, preface: Event | None = None
    ) -> None:
        log, asked = Log(), self.prompts
        if preface:
            log.emit(preface)
        self.rules.apply(self.state, asked[seat.number], picks, log)
        seat.prompt_digest = ""
        self._record(log, actor, seat, picks)
        for number in asked.keys() & self.prompts.keys() - {seat.number}:
            if asked[number].stamp != self.prompts[number].stamp:
                timekeeping.renew_response(self, self.seats[number], self.now)

    def _play_on(self, present: Seat | None = None) -> None:
        """Clocks come last, so that a prompt which an order answers starts and stops none."""
        self._follow_orders(present)
        self.run_clocks()

    def _follow_orders(self, present: Seat | None) -> None:
        """Put each new prompt to its seat's orders, once."""
        while seat := next((s for s in self.seats if self._has_new_prompt(s)), None):
            self._considered[seat.number] = seat.prompt_serial
            runner, prompt = (
                order_storage.runner_of(seat, self.match.game),
                self.prompts[seat.number],
            )
            try:
                steps = runner.consult(self.rules, self.state, prompt, seat is present)
            except Exception:
                logger.exception(ORDER_FAILED, self.match.id)
                continue
            self._store_reports(seat, runner)
            try:
                for picks in steps:
                    self._answer(seat, picks, Actor.ORDER)
            except IllegalAnswer:
                # Or whoever moved would be refused, with words that name this seat's picks.
                logger.exception(ORDER_FAILED, self.match.id)

    def _has_new_prompt(self, seat: Seat) -> bool:
        return seat.number in self.prompts and self._considered[seat.number] != seat.prompt_serial

    def _store_reports(self, seat: Seat, runner: OrderRunner) -> None:
        order_storage.store_one_offs(seat, runner)
        for report in () if seat.bot else runner.reports:
            kind = NoticeKind.ORDER_ACTED if report.acted else NoticeKind.ORDER_STOPPED
            self.tell(seat, kind, order_storage.notice_of(self, report), report.order.tag())

    def _record(
        self, log: Log, actor: Actor, mover: Seat | None = None, picks: Sequence[str] | None = None
    ) -> None:
        match, self.last_log = self.match, log
        match.move_count += 1
        is_whole = deltas.last_whole(match.move_count) == match.move_count
        before, self.dumped = None if is_whole else self.dumped, self.rules.dump(self.state)
        match.snapshot = storage.compress(self.dumped)
        match.event_count += len(log.events)
        match.round = self.state.round
        self._moves.append(
            Move(
                match_id=match.id,
                number=match.move_count,
                actor=actor,
                seat=mover.number if mover else None,
                prompt_serial=mover.prompt_serial if mover and picks is not None else None,
                picks=None if picks is None else list(picks),
                last_seq=match.event_count,
                log=storage.pack_log(log),
                snapshot=deltas.delta(before, self.dumped) if before else match.snapshot,
                created_at=self.now,
            )
        )
        for number, key in log.awards:
            seat = self.seats[number]
            if seat.user_id and not seat.bot and not match.release.is_draft:
                award_treasure(seat.user_id, match.game, key, match.id)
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
            seat.undo_points = []
            if seat.errands and log.events:
                runner = order_storage.runner_of(seat, match.game)
                runner.observe(log.seen_by(seat.number))
                runner.note_hindrances(self.rules, self.state)
                self._store_reports(seat, runner)

    def _ask(self, seat: Seat, prompt: Prompt | None) -> None:
        """A prompt keeps its id for as long as it is unanswered and unchanged."""
        seat.eliminated = seat.number in self.state.fallen
        if prompt is None:
            seat.prompt_digest = ""
        elif (digest := _digest(prompt)) != seat.prompt_digest:
            seat.prompt_digest = digest
            seat.prompt_serial += 1

    def _schedule(self) -> None:
        """Record when a worker is next needed, and wake one that is needed now."""
        match = self.match
        if self._moves:
            match.fault, match.fault_count = "", 0
        if self.is_paused_by_operator:
            match.due_at, match.bots_due_at = match.paused_until, None
            return
        match.due_at = min(
            (s.deadline for s in self.seats if s.deadline and not s.bot), default=None
        )
        if match.due_at and match.paused_until and match.is_paused(self.now):
            match.due_at = max(match.due_at, match.paused_until)
        is_asking = any(seat.is_awaited for seat in self.seats)
        if not (match.is_over or is_asking) and self.rules.step_due(self.state):
            match.due_at = self.now
            wake("games.tasks.advance", str(match.id))
        match.bots_due_at = None
        if any(seat.bot and seat.is_awaited for seat in self.seats):
            match.bots_due_at = self.now
            # A bot that has just moved is awake, and looks for its next prompt itself.
            if not self._moves or self._moves[0].actor != Actor.BOT:
                wake("games.tasks.play_bots", str(match.id))


def _digest(prompt: Prompt) -> str:
    """Of what the prompt asks. Its wording is left out, since that changes with players' names."""
    offered = [(option.id, option.group, option.max_times) for option in prompt.options]
    asked = (prompt.kind, prompt.stamp, prompt.min, prompt.max, offered)
    return hashlib.blake2b(msgspec.msgpack.encode(asked), digest_size=16).hexdigest()
