import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("decks", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="AccountOrders",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="orders",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("by_game", models.JSONField(default=dict)),
            ],
            options={
                "verbose_name_plural": "account orders",
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("mode", models.CharField(blank=True, max_length=20)),
                ("options", models.JSONField(default=dict)),
                ("title", models.CharField(blank=True, max_length=100)),
                ("public", models.BooleanField(default=False)),
                ("rated", models.BooleanField(default=False)),
                ("clock", models.JSONField(default=dict)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("active", "Active"),
                            ("finished", "Finished"),
                            ("abandoned", "Abandoned"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("seed", models.BinaryField(help_text="Secret until the match is over.")),
                (
                    "snapshot",
                    models.BinaryField(help_text="The compressed state: the truth.", null=True),
                ),
                ("move_count", models.PositiveIntegerField(default=0)),
                ("event_count", models.PositiveIntegerField(default=0)),
                ("round", models.PositiveIntegerField(default=0)),
                ("outcome", models.JSONField(null=True)),
                ("paused_at", models.DateTimeField(help_text="Of the latest pause.", null=True)),
                ("paused_until", models.DateTimeField(null=True)),
                ("paused_by_operator", models.BooleanField(default=False)),
                (
                    "due_at",
                    models.DateTimeField(
                        help_text="The next deadline or step of the game.", null=True
                    ),
                ),
                (
                    "bots_due_at",
                    models.DateTimeField(help_text="When a sweep should wake the bots.", null=True),
                ),
                (
                    "fault",
                    models.TextField(blank=True, help_text="Why a worker set the match aside."),
                ),
                ("fault_count", models.PositiveIntegerField(default=0)),
                (
                    "flagged_cards",
                    models.JSONField(default=list, help_text="Cards that made the match loop."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "expires_at",
                    models.DateTimeField(help_text="When it closes if it is not full.", null=True),
                ),
                ("started_at", models.DateTimeField(null=True)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "release",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="matches",
                        to="decks.release",
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="Intervention",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "action",
                    models.CharField(
                        choices=[
                            ("retry", "Retry"),
                            ("pause", "Pause"),
                            ("resume", "Resume"),
                            ("abandon", "Abandon"),
                        ],
                        max_length=10,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=500)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "operator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="interventions",
                        to="games.match",
                    ),
                ),
            ],
            options={
                "permissions": [("operate_matches", "Can retry, pause and abandon matches")],
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Message",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=1000)),
                (
                    "after_seq",
                    models.PositiveIntegerField(help_text="The newest event when it was written."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "author",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="messages",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "actor",
                    models.CharField(
                        choices=[
                            ("player", "Player"),
                            ("bot", "Bot"),
                            ("order", "Order"),
                            ("timeout", "Timeout"),
                            ("undo", "Undo"),
                            ("game", "Game"),
                        ],
                        max_length=10,
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                (
                    "prompt_serial",
                    models.PositiveIntegerField(help_text="Of the prompt it answered.", null=True),
                ),
                ("picks", models.JSONField(null=True)),
                (
                    "last_seq",
                    models.PositiveIntegerField(
                        help_text="The match's event count after this move."
                    ),
                ),
                (
                    "log",
                    models.BinaryField(
                        help_text="Its events and shuffles, if it had any.", null=True
                    ),
                ),
                ("snapshot", models.BinaryField(help_text="The compressed state after this move.")),
                ("created_at", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=10000)),
                ("updated_at", models.DateTimeField(auto_now=True)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("seat", models.PositiveSmallIntegerField()),
                ("seq", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("order_given", "Order Given"),
                            ("order_acted", "Order Acted"),
                            ("order_stopped", "Order Stopped"),
                            ("timed_out", "Timed Out"),
                            ("vacation_started", "Vacation Started"),
                            ("handed_to_bot", "Handed To Bot"),
                            ("pause_asked", "Pause Asked"),
                        ],
                        max_length=20,
                    ),
                ),
                ("order", models.CharField(blank=True, max_length=40)),
                (
                    "digest",
                    models.CharField(
                        blank=True, help_text="Of an order that was given.", max_length=32
                    ),
                ),
                (
                    "text",
                    models.TextField(
                        help_text="It names no player, since accounts can be deleted."
                    ),
                ),
                ("after_event", models.PositiveIntegerField()),
                ("created_at", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to="games.match",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("mu", models.FloatField(help_text="The estimate of their skill.")),
                ("sigma", models.FloatField(help_text="How uncertain the estimate is.")),
                ("points", models.IntegerField(help_text="The rating that people see.")),
                ("matches", models.PositiveIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("link", "Link"),
                            ("invited", "Invited"),
                            ("declined", "Declined"),
                            ("taken", "Taken"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        help_text="With a user too, it took over when they timed out.",
                        max_length=20,
                    ),
                ),
                ("deck", models.JSONField(help_text="A copy, made on joining. Secret.", null=True)),
                ("deck_name", models.CharField(blank=True, max_length=80)),
                ("treasures", models.JSONField(default=list)),
                ("entropy", models.CharField(blank=True, max_length=128)),
                ("rating_before", models.IntegerField(null=True)),
                ("rating_after", models.IntegerField(null=True)),
                (
                    "invitation",
                    models.CharField(
                        blank=True, help_text="The secret of its link.", max_length=40
                    ),
                ),
                (
                    "prompt_serial",
                    models.PositiveIntegerField(default=0, help_text="Only ever goes up."),
                ),
                (
                    "prompt_digest",
                    models.CharField(
                        blank=True,
                        help_text="Of the open prompt; blank if none is open.",
                        max_length=32,
                    ),
                ),
                (
                    "deadline",
                    models.DateTimeField(help_text="Set while a prompt is open.", null=True),
                ),
                (
                    "timer",
                    models.JSONField(
                        help_text="The time bank, from which the deadline comes.", null=True
                    ),
                ),
                (
                    "pause_wish",
                    models.DateTimeField(help_text="Until when the player would pause.", null=True),
                ),
                (
                    "orders",
                    models.JSONField(help_text="Null to follow the account's. Secret.", null=True),
                ),
                ("errands", models.JSONField(default=list, help_text="One-off orders. Secret.")),
                (
                    "undo_points",
                    models.JSONField(
                        default=list,
                        help_text="The move, event count and prompt that each undo returns to.",
                    ),
                ),
                ("notice_count", models.PositiveIntegerField(default=0)),
                (
                    "missed_turns",
                    models.PositiveSmallIntegerField(default=0, help_text="In a row."),
                ),
                (
                    "last_counted_turn",
                    models.PositiveIntegerField(help_text="Played in, or missed.", null=True),
                ),
                (
                    "seen_seq",
                    models.PositiveIntegerField(
                        default=0, help_text="The last event the player saw."
                    ),
                ),
                ("eliminated", models.BooleanField(default=False)),
                (
                    "invited_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="games.match",
                    ),
                ),
                (
                    "undelivered_to",
                    models.ForeignKey(
                        help_text="Set instead of `user` if a block keeps the invitation from them.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Block",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "blocked",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "blocker",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="blocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("blocker", "blocked"), name="one_block")
                ],
            },
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="matches_due"
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("bots_due_at__isnull", False)),
                fields=["bots_due_at"],
                name="matches_due_for_bots",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("expires_at__isnull", False)),
                fields=["expires_at"],
                name="matches_expiring",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("public", True)),
                fields=["status", "created_at"],
                name="public_matches",
            ),
        ),
        migrations.AddIndex(
            model_name="message",
            index=models.Index(fields=["author", "created_at"], name="recent_messages"),
        ),
        migrations.AddIndex(
            model_name="move",
            index=models.Index(
                condition=models.Q(("log__isnull", False)),
                fields=["match", "last_seq"],
                name="history",
            ),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="move_numbers"),
        ),
        migrations.AddConstraint(
            model_name="move",
            constraint=models.UniqueConstraint(
                fields=("match", "seat", "prompt_serial"), name="one_answer_per_prompt"
            ),
        ),
        migrations.AddConstraint(
            model_name="note",
            constraint=models.UniqueConstraint(fields=("match", "author"), name="one_note_each"),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(fields=("match", "seat", "seq"), name="notice_seqs"),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["game", "points", "id"], name="leaderboard"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("user", "game"), name="one_rating_per_game"),
        ),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)),
                fields=["user"],
                name="awaited_seats",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("match", "number"), name="seat_numbers"),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "user"), name="one_seat_per_player"
            ),
        ),
    ]
