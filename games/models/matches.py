import uuid
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone

from decks.models import Release

TITLE_LENGTH = 100
ENTROPY_LENGTH = 128


class MatchStatus(models.TextChoices):
    WAITING = "waiting"
    ACTIVE = "active"
    FINISHED = "finished"
    ABANDONED = "abandoned"


LIVE = (MatchStatus.WAITING, MatchStatus.ACTIVE)


class SeatStatus(models.TextChoices):
    OPEN = "open"
    LINK = "link"
    INVITED = "invited"
    DECLINED = "declined"
    TAKEN = "taken"


def when_set(field: str, name: str) -> models.Index:
    """An index that holds only the rows with work pending, so a sweep costs what is due."""
    condition: dict[str, Any] = {f"{field}__isnull": False}
    return models.Index(fields=[field], condition=models.Q(**condition), name=name)


class Match(models.Model):
    """Change one only through `games.matches.locked`, which holds its lock."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField(max_length=20)
    mode = models.CharField(max_length=20, blank=True)
    options = models.JSONField(default=dict)
    release = models.ForeignKey(Release, models.PROTECT, related_name="matches")
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    public = models.BooleanField(default=False)
    rated = models.BooleanField(default=False)
    hints = models.BooleanField(default=False, db_default=False, help_text="Even among people.")
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    tournament = models.ForeignKey(
        "Tournament", models.PROTECT, null=True, related_name="+", db_index=False
    )
    clock = models.JSONField(default=dict)
    status = models.CharField(max_length=10, choices=MatchStatus, default=MatchStatus.WAITING)

    seed = models.BinaryField(help_text="Secret until the match is over.")
    snapshot = models.BinaryField(null=True, help_text="The compressed state: the truth.")
    move_count = models.PositiveIntegerField(default=0)
    event_count = models.PositiveIntegerField(default=0)
    round = models.PositiveIntegerField(default=0)
    outcome = models.JSONField(null=True)
    verdict = models.JSONField(null=True, help_text="Its tournament's, if play did not decide it.")

    paused_at = models.DateTimeField(null=True, help_text="Of the latest pause.")
    paused_until = models.DateTimeField(null=True)
    paused_by_operator = models.BooleanField(default=False)

    due_at = models.DateTimeField(null=True, help_text="The next deadline or step of the game.")
    bots_due_at = models.DateTimeField(null=True, help_text="Since when a bot is awaited.")
    fault = models.TextField(blank=True, help_text="Why a worker set the match aside.")
    fault_count = models.PositiveIntegerField(default=0)
    flagged_cards = models.JSONField(default=list, help_text="Cards that made the match loop.")

    created_at = models.DateTimeField(default=timezone.now)
    expires_at = models.DateTimeField(null=True, help_text="When it closes if it is not full.")
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    awaits_packing = models.BooleanField(default=True, db_default=True)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [
            when_set("due_at", "matches_due"),
            when_set("bots_due_at", "matches_due_for_bots"),
            when_set("expires_at", "matches_expiring"),
            models.Index(
                fields=["finished_at"],
                condition=models.Q(awaits_packing=True, finished_at__isnull=False),
                name="matches_to_pack",
            ),
            models.Index(
                fields=["fault_count"],
                condition=models.Q(fault_count__gt=0),
                name="matches_set_aside",
            ),
            models.Index(
                fields=["status", "created_at"],
                condition=models.Q(public=True),
                name="public_matches",
            ),
        ]

    def __str__(self) -> str:
        return self.title or str(self.id)

    @property
    def is_over(self) -> bool:
        return self.status in (MatchStatus.FINISHED, MatchStatus.ABANDONED)

    @property
    def is_revealed(self) -> bool:
        """Whether anyone may see its hands, decks and seed. A tournament's decks play on."""
        return self.is_over and (self.tournament is None or self.tournament.decks_are_shown)

    def is_paused(self, now: datetime) -> bool:
        return not self.is_over and self.paused_until is not None and now < self.paused_until

    def is_paused_by_operator(self, now: datetime) -> bool:
        """Whether an operator has paused it, which stops moves as well as clocks."""
        return self.paused_by_operator and self.is_paused(now)


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=SeatStatus)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats"
    )
    bot = models.CharField(
        max_length=20, blank=True, help_text="With a user too, it took over when they timed out."
    )
    deck = models.JSONField(null=True, help_text="A copy, made on joining. Secret.")
    deck_name = models.CharField(max_length=80, blank=True)
    treasures = models.JSONField(default=list)
    entropy = models.CharField(max_length=ENTROPY_LENGTH, blank=True)
    rating_before = models.IntegerField(null=True)
    rating_after = models.IntegerField(null=True)

    invitation = models.CharField(max_length=40, blank=True, help_text="The secret of its link.")
    invited_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    undelivered_to = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Set instead of `user` if a block keeps the invitation from them.",
    )

    prompt_serial = models.PositiveIntegerField(default=0, help_text="Only ever goes up.")
    prompt_digest = models.CharField(
        max_length=32, blank=True, help_text="Of the open prompt; blank if none is open."
    )
    deadline = models.DateTimeField(null=True, help_text="Set while a prompt is open.")
    timer = models.JSONField(null=True, help_text="The time bank, from which the deadline comes.")
    pause_wish = models.DateTimeField(null=True, help_text="Until when the player would pause.")
    draw_round = models.PositiveIntegerField(null=True, help_text="In which they offered a draw.")
    orders = models.JSONField(null=True, help_text="Null to follow the account's. Secret.")
    errands = models.JSONField(default=list, help_text="One-off orders. Secret.")
    undo_points = models.JSONField(
        default=list, help_text="The move, event count and prompt that each undo returns to."
    )
    notice_count = models.PositiveIntegerField(default=0)
    missed_turns = models.PositiveSmallIntegerField(default=0, help_text="In a row.")
    last_counted_turn = models.PositiveIntegerField(null=True, help_text="Played in, or missed.")
    seen_seq = models.PositiveIntegerField(default=0, help_text="The last event the player saw.")
    eliminated = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="seat_numbers"),
            models.UniqueConstraint(fields=["match", "user"], name="one_seat_per_player"),
        ]
        indexes = [
            models.Index(
                fields=["user"], condition=models.Q(deadline__isnull=False), name="awaited_seats"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        """No account can have a name with a space in it, so these never clash."""
        if self.username:
            return self.username
        if self.bot:
            return f"{self.bot.title()} bot {self.number + 1}"
        return "Open seat" if self.is_free else f"Former player {self.number + 1}"

    @property
    def username(self) -> str | None:
        """An undelivered invitation must look like any other that has not been answered."""
        named = self.user or self.undelivered_to
        return named.username if named else None

    @property
    def is_free(self) -> bool:
        return self.status in (SeatStatus.OPEN, SeatStatus.LINK)

    @property
    def is_awaited(self) -> bool:
        return self.deadline is not None

    @property
    def awaits_person(self) -> bool:
        return self.is_awaited and not self.bot

    @property
    def offers_draw(self) -> bool:
        """An offer stands through the next round, so that everyone has a turn to answer."""
        if self.draw_round is None or self.bot or self.eliminated or self.match.is_over:
            return False
        return self.match.round <= self.draw_round + 1

    @property
    def prompt_id(self) -> str:
        return f"{self.number}-{self.prompt_serial}"
