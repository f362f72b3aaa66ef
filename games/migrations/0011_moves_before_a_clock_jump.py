from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0010_bot_turns")]

    operations = [
        migrations.AddField(
            model_name="outage",
            name="move_counts",
            field=models.JSONField(
                help_text="If it was set back: the moves so far in each tournament match, by id.",
                null=True,
            ),
        ),
    ]
