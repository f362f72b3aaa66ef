import uuid

import django.db.models.deletion
import django.db.models.manager
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Art",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("content_type", models.CharField(max_length=20)),
                ("image", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="DraftEntry",
            fields=[
                (
                    "card",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="decks.card",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HistoryEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                (
                    "deed",
                    models.CharField(
                        choices=[
                            ("created", "Created"),
                            ("edited", "Edited"),
                            ("renamed", "Renamed"),
                            ("banned", "Banned"),
                            ("retired", "Retired"),
                            ("restored", "Restored"),
                            ("discarded", "Discarded"),
                            ("published", "Published"),
                            ("rolled_back", "Rolled Back"),
                        ],
                        max_length=12,
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=500)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Trial",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                (
                    "purpose",
                    models.CharField(
                        choices=[("publication", "Publication"), ("playtest", "Playtest")],
                        max_length=12,
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="running",
                        max_length=10,
                    ),
                ),
                (
                    "state",
                    models.JSONField(help_text="Its plan, and what its matches have shown so far."),
                ),
                ("steps", models.PositiveIntegerField(default=0)),
                ("failure", models.TextField(blank=True)),
                (
                    "due_at",
                    models.DateTimeField(
                        db_index=True, help_text="When a sweep wakes it.", null=True
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=500)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.AlterModelOptions(
            name="card",
            options={
                "permissions": [
                    ("draft_cards", "Can draft cards"),
                    ("publish_cards", "Can publish cards"),
                ]
            },
        ),
        migrations.AlterModelManagers(
            name="release",
            managers=[
                ("with_drafts", django.db.models.manager.Manager()),
            ],
        ),
        migrations.RemoveConstraint(
            model_name="release",
            name="release_numbers",
        ),
        migrations.AddField(
            model_name="cardrevision",
            name="standing",
            field=models.CharField(
                choices=[("active", "Active"), ("banned", "Banned"), ("retired", "Retired")],
                default="active",
                max_length=10,
            ),
        ),
        migrations.AddConstraint(
            model_name="release",
            constraint=models.UniqueConstraint(
                condition=models.Q(("number", 0), _negated=True),
                fields=("game", "number"),
                name="release_numbers",
            ),
        ),
        migrations.AddField(
            model_name="cardrevision",
            name="art",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.art",
            ),
        ),
        migrations.AddField(
            model_name="draftentry",
            name="revision",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.cardrevision",
            ),
        ),
        migrations.AddField(
            model_name="historyentry",
            name="after",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.cardrevision",
            ),
        ),
        migrations.AddField(
            model_name="historyentry",
            name="author",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="historyentry",
            name="before",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.cardrevision",
            ),
        ),
        migrations.AddField(
            model_name="historyentry",
            name="card",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.card",
            ),
        ),
        migrations.AddField(
            model_name="historyentry",
            name="release",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.release",
            ),
        ),
        migrations.AddField(
            model_name="trial",
            name="author",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="trial",
            name="base",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="decks.release"
            ),
        ),
        migrations.AddField(
            model_name="trial",
            name="draft",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="decks.release"
            ),
        ),
        migrations.AddField(
            model_name="trial",
            name="published",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="decks.release",
            ),
        ),
    ]
