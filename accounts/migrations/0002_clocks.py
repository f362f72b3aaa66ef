import datetime

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Availability",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="availability",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("time_zone", models.CharField(default="UTC", max_length=64)),
                ("sleep_start", models.TimeField(default=datetime.time(23, 0))),
                ("sleep_hours", models.PositiveSmallIntegerField(default=0)),
                ("auto_vacation", models.BooleanField(default=False)),
                (
                    "vacation_from",
                    models.DateTimeField(help_text="Of the latest vacation.", null=True),
                ),
                ("vacation_until", models.DateTimeField(null=True)),
                ("vacation_is_automatic", models.BooleanField(default=False)),
                (
                    "vacation_days_used",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="In the year in which the latest vacation began."
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "availabilities",
            },
        ),
    ]
