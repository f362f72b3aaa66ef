from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_clocks"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="seen_seq",
            field=models.PositiveIntegerField(
                default=0, help_text="The last event the player saw."
            ),
        ),
    ]
