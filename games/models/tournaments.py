import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from decks.models import Release
from games.models.matches import Match, when_set

NAME_LENGTH = 70
DESCRIPTION_LENGTH = 2_000
REASON_LENGTH = 300


class TournamentStatus(models.TextChoices):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNFINISHED = (TournamentStatus.OPEN, TournamentStatus.RUNNING)


class TournamentFormat(models.TextChoices):
    ROUND_ROBIN = "round_robin", "Round robin"
    SWISS = "swiss", "Swiss"
    KNOCKOUT = "knockout", "Knock-out"


class EntryRule(models.TextChoices):
    OPEN = "open", "Anyone may enter"
    LINK = "link", "By the organiser's link"
    APPROVAL = "approval", "By the organiser's approval"


class DeadlineRule(models.TextChoices):
    FASTER_WINS = "faster_wins", "Whoever kept the match waiting least wins"
    DRAW = "draw", "It is a draw"
    VOID = "void", "Nobody scores"


class DeckReveal(models.TextChoices):
    AT_START = "at_start", "When the tournament starts"
    AT_END = "at_end", "When the tournament ends"
    BY_HAND = "by_hand", "When the organiser says"


class EntryStatus(models.TextChoices):
    PENDING = "pending"
    ENTERED = "entered"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"
    DECLINED = "declined"


class PairingOutcome(models.TextChoices):
    PLAYED = "played"
    BYE = "bye"
    WALKOVER = "walkover"
    FORFEIT = "forfeit"
    DEADLINE = "deadline", "At the deadline"
    AWARDED = "awarded"
    VOID = "void"


HOW_DECIDED: dict[str, str] = {
    PairingOutcome.WALKOVER: " by walkover",
    PairingOutcome.FORFEIT: " by forfeit",
    PairingOutcome.DEADLINE: " at the deadline",
    PairingOutcome.AWARDED: " by the organiser's ruling",
}
_LAST_ROUNDS: dict[int, str] = {0: "Final", 1: "Semi-final", 2: "Quarter-final"}


class Tournament(models.Model):
    """Change one, or any row of it, only under `games.tournaments.locked.lock_tournament`."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="tournaments"
    )
    name = models.CharField(max_length=NAME_LENGTH)
    description = models.TextField(blank=True)
    listed = models.BooleanField(default=False)

    game = models.CharField(max_length=20)
    mode = models.CharField(max_length=20, blank=True)
    release = models.ForeignKey(Release, models.PROTECT, related_name="+")
    keeps_release = models.BooleanField(default=False, help_text="In later editions too.")
    options = models.JSONField(default=dict)
    clock = models.JSONField(default=dict)
    rated = models.BooleanField(default=False)
    bans = models.JSONField(default=list)
    treasures = models.JSONField(default=list)
    show_decks = models.CharField(max_length=10, choices=DeckReveal, default=DeckReveal.AT_END)

    format = models.CharField(max_length=12, choices=TournamentFormat)
    seats = models.PositiveSmallIntegerField(default=2)
    best_of = models.PositiveSmallIntegerField(default=1)
    wave_size = models.PositiveSmallIntegerField(null=True, help_text="Rounds played at once.")
    swiss_rounds = models.PositiveSmallIntegerField(null=True, help_text="As asked for.")
    round_seconds = models.PositiveIntegerField()
    no_show_seconds = models.PositiveIntegerField()
    at_deadline = models.CharField(
        max_length=12, choices=DeadlineRule, default=DeadlineRule.FASTER_WINS
    )

    entry = models.CharField(max_length=10, choices=EntryRule, default=EntryRule.OPEN)
    invitation = models.CharField(max_length=40, blank=True, help_text="The secret of its link.")
    late_entry = models.BooleanField(default=False)
    max_players = models.PositiveSmallIntegerField()
    start_when_full = models.BooleanField(default=False)
    starts_at = models.DateTimeField(null=True)
    standing = models.BooleanField(default=False, help_text="Its start opens the next edition.")
    repeat_days = models.PositiveSmallIntegerField(null=True)
    edition = models.PositiveIntegerField(default=1)
    next_edition = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    status = models.CharField(
        max_length=10, choices=TournamentStatus, default=TournamentStatus.OPEN
    )
    round = models.PositiveSmallIntegerField(default=0, help_text="The last that was paired.")
    rounds = models.PositiveSmallIntegerField(null=True, help_text="Fixed at the start.")
    decks_are_shown = models.BooleanField(default=False)
    due_at = models.DateTimeField(null=True, help_text="When it may start, or move on a round.")
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            when_set("due_at", "tournaments_due"),
            models.Index(
                fields=["status", "created_at"],
                condition=models.Q(listed=True),
                name="listed_tournaments",
            ),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return f"{self.name} #{self.edition}" if self.standing else self.name

    @property
    def takes_entries(self) -> bool:
        if self.status == TournamentStatus.RUNNING:
            return self.late_entry and self.round < (self.rounds or 0)
        return self.status == TournamentStatus.OPEN

    @property
    def latest_round(self) -> str:
        return self.round_name(self.round)

    def round_name(self, number: int) -> str:
        names = _LAST_ROUNDS if self.format == TournamentFormat.KNOCKOUT else {}
        return names.get((self.rounds or 0) - number, f"Round {number}")


class Entry(models.Model):
    """It outlives its account, so that standings stay whole."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="entries", db_index=False
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="tournament_entries"
    )
    status = models.CharField(max_length=10, choices=EntryStatus)
    seed = models.PositiveSmallIntegerField(null=True, help_text="Set once it is in the draw.")
    has_won = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "entries"
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="one_entry_per_player")
        ]

    def __str__(self) -> str:
        return f"{self.name} in {self.tournament}"

    @property
    def name(self) -> str:
        return self.user.username if self.user else f"Former player {self.seed or ''}".strip()

    @property
    def is_playing(self) -> bool:
        return self.status == EntryStatus.ENTERED and self.user is not None and self.user.is_active


class RegisteredDeck(models.Model):
    """A copy, made on entering. Unlike the entry, it is the player's own, and goes with them."""

    entry = models.OneToOneField(Entry, models.CASCADE, related_name="deck")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    copied_from = models.UUIDField()
    name = models.CharField(max_length=80)
    cards = models.JSONField()

    def __str__(self) -> str:
        return self.name


class Pairing(models.Model):
    """One table of one round. Players are the ids of entries."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="pairings", db_index=False
    )
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    players = models.JSONField()

    match = models.OneToOneField(
        Match, models.PROTECT, null=True, related_name="+", help_text="Until it is counted."
    )
    seated = models.JSONField(default=list, help_text="The player in each seat of that match.")
    no_shows = models.JSONField(default=list)
    match_ids = models.JSONField(default=list, help_text="Of every match that was begun.")
    match_places = models.JSONField(default=list, help_text="Of every match that was counted.")

    outcome = models.CharField(max_length=10, choices=PairingOutcome, blank=True)
    places = models.JSONField(null=True, help_text="In the order of `players`.")

    created_at = models.DateTimeField(default=timezone.now)
    extra_seconds = models.PositiveIntegerField(default=0)
    deadline = models.DateTimeField()
    due_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "table"], name="paired_once")
        ]
        indexes = [when_set("due_at", "pairings_due")]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.table}"


class Announcement(models.Model):
    """A line of a tournament's news. Names are filled in when it is read."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="announcements")
    kind = models.CharField(max_length=20)
    template = models.TextField(help_text="The server's own words. `{0}` is the first player.")
    players = models.JSONField(default=list)
    reason = models.CharField(max_length=REASON_LENGTH, blank=True, help_text="The organiser's.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.template
