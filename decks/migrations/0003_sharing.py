from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0002_studio"),
    ]

    operations = [
        migrations.AddField(
            model_name="deck",
            name="share_token",
            field=models.CharField(blank=True, db_index=True, editable=False, max_length=40),
        ),
    ]
