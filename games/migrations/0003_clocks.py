import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_around_the_table"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="match",
            name="turn_seconds",
        ),
        migrations.AddField(
            model_name="match",
            name="clock",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="match",
            name="paused_at",
            field=models.DateTimeField(help_text="Of the latest pause.", null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="paused_by_operator",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="paused_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="notice_count",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="seat",
            name="pause_wish",
            field=models.DateTimeField(help_text="Until when the player would pause.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="timer",
            field=models.JSONField(
                help_text="The time bank, from which the deadline comes.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="seat",
            name="bot",
            field=models.CharField(
                blank=True,
                help_text="With a user too, it took over when they timed out.",
                max_length=20,
            ),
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
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "seat", "seq"), name="notice_seqs")
                ],
            },
        ),
    ]
