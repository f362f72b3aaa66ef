import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("decks", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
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
                ("turn_seconds", models.PositiveIntegerField()),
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
            ],
            options={
                "verbose_name_plural": "matches",
            },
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
                            ("invited", "Invited"),
                            ("declined", "Declined"),
                            ("taken", "Taken"),
                        ],
                        max_length=10,
                    ),
                ),
                ("bot", models.CharField(blank=True, max_length=20)),
                ("deck", models.JSONField(help_text="A copy, made on joining. Secret.", null=True)),
                ("deck_name", models.CharField(blank=True, max_length=80)),
                ("treasures", models.JSONField(default=list)),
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
                    "missed_turns",
                    models.PositiveSmallIntegerField(default=0, help_text="In a row."),
                ),
                ("last_missed_turn", models.PositiveIntegerField(null=True)),
                ("eliminated", models.BooleanField(default=False)),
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
                condition=models.Q(("public", True)),
                fields=["status", "created_at"],
                name="public_matches",
            ),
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
