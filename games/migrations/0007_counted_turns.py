from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_interventions"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="seat",
            name="last_missed_turn",
        ),
        migrations.AddField(
            model_name="seat",
            name="last_counted_turn",
            field=models.PositiveIntegerField(help_text="Played in, or missed.", null=True),
        ),
    ]
