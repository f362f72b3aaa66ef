import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0003_copy_reasons"),
        ("games", "0008_verdicts_and_reported_tournaments"),
    ]

    operations = [
        migrations.CreateModel(
            name="Archive",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.match",
                    ),
                ),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="match",
            name="awaits_packing",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="outage",
            name="set_back_by",
            field=models.DurationField(help_text="If the clock was, at that moment.", null=True),
        ),
        migrations.AlterField(
            model_name="move",
            name="snapshot",
            field=models.BinaryField(help_text="The state after this move, whole or as a delta."),
        ),
        migrations.AlterField(
            model_name="outage",
            name="cause",
            field=models.CharField(
                choices=[
                    ("web", "Web"),
                    ("workers", "Workers"),
                    ("declared", "Declared"),
                    ("clock", "Clock"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("awaits_packing", True), ("finished_at__isnull", False)),
                fields=["finished_at"],
                name="matches_to_pack",
            ),
        ),
    ]
