from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0002_outages")]

    operations = [
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("fault_count__gt", 0)),
                fields=["fault_count"],
                name="matches_set_aside",
            ),
        ),
    ]
