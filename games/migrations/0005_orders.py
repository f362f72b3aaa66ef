import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_outbox"),
        ("games", "0004_outbox"),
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
        migrations.AddField(
            model_name="notice",
            name="digest",
            field=models.CharField(
                blank=True, help_text="Of an order that was given.", max_length=32
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="errands",
            field=models.JSONField(default=list, help_text="One-off orders. Secret."),
        ),
        migrations.AddField(
            model_name="seat",
            name="orders",
            field=models.JSONField(help_text="Null to follow the account's. Secret.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="undo_points",
            field=models.JSONField(
                default=list,
                help_text="The move, event count and prompt that each undo returns to.",
            ),
        ),
        migrations.AlterField(
            model_name="move",
            name="actor",
            field=models.CharField(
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
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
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
    ]
