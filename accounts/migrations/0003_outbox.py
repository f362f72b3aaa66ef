import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_clocks"),
    ]

    operations = [
        migrations.CreateModel(
            name="MailPreferences",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "mode",
                    models.CharField(
                        choices=[
                            ("instant", "As things happen"),
                            ("digest", "In one digest a day, apart from deadlines"),
                            ("off", "Never"),
                        ],
                        default="instant",
                        max_length=10,
                        verbose_name="send mail",
                    ),
                ),
                ("turns", models.BooleanField(default=True)),
                ("deadlines", models.BooleanField(default=True)),
                ("invitations", models.BooleanField(default=True)),
                ("results", models.BooleanField(default=True)),
                (
                    "digest_hour",
                    models.PositiveSmallIntegerField(
                        default=8,
                        help_text="From 0 to 23, in your time zone.",
                        validators=[django.core.validators.MaxValueValidator(23)],
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "mail preferences",
            },
        ),
        migrations.AddField(
            model_name="user",
            name="has_verified_email",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.AddField(
            model_name="user",
            name="has_webhooks",
            field=models.BooleanField(default=False, editable=False),
        ),
        migrations.CreateModel(
            name="Webhook",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                (
                    "match_id",
                    models.UUIDField(help_text="Null for all of the account's matches.", null=True),
                ),
                ("url", models.CharField(max_length=2000)),
                (
                    "format",
                    models.CharField(
                        choices=[("json", "Json"), ("discord", "Discord"), ("slack", "Slack")],
                        default="json",
                        max_length=10,
                    ),
                ),
                ("topics", models.JSONField(default=list)),
                (
                    "secret",
                    models.CharField(
                        help_text="Kept whole, since signing needs it.", max_length=60
                    ),
                ),
                ("active", models.BooleanField(default=True)),
                (
                    "off_reason",
                    models.TextField(blank=True, help_text="Why the server switched it off."),
                ),
                ("failing_since", models.DateTimeField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("spent_at", models.DateTimeField(help_text="When its match ended.", null=True)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="webhooks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.UUIDField(default=uuid.uuid4, help_text="The same on every attempt."),
                ),
                (
                    "topic",
                    models.CharField(
                        choices=[
                            ("match.invited", "Invited"),
                            ("match.started", "Started"),
                            ("match.turn", "Turn"),
                            ("match.deadline", "Deadline"),
                            ("match.events", "Events"),
                            ("match.ended", "Ended"),
                            ("webhook.test", "Test"),
                            ("clock", "Clock"),
                            ("digest", "Digest"),
                            ("account", "Account"),
                            ("webhook_off", "Webhook Off"),
                        ],
                        max_length=20,
                    ),
                ),
                ("match_id", models.UUIDField(null=True)),
                (
                    "facts",
                    models.JSONField(default=dict, help_text="What its writer needs to know."),
                ),
                (
                    "address",
                    models.EmailField(
                        blank=True,
                        help_text="Blank for the account's verified one.",
                        max_length=254,
                    ),
                ),
                (
                    "body",
                    models.TextField(
                        blank=True, help_text="A webhook's, fixed at the first attempt."
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("pending", "Pending"),
                            ("sent", "Sent"),
                            ("failed", "Failed"),
                            ("skipped", "Skipped"),
                        ],
                        default="pending",
                        max_length=10,
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        default=django.utils.timezone.now, help_text="Set while pending.", null=True
                    ),
                ),
                ("attempt_count", models.PositiveIntegerField(default=0)),
                (
                    "attempts",
                    models.JSONField(default=list, help_text="The first, and the latest few."),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("finished_at", models.DateTimeField(null=True)),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "webhook",
                    models.ForeignKey(
                        db_constraint=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="deliveries",
                        to="accounts.webhook",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "deliveries",
                "indexes": [
                    models.Index(
                        fields=["user", "match_id", "topic"], name="deliveries_by_subject"
                    ),
                    models.Index(
                        condition=models.Q(("due_at__isnull", False)),
                        fields=["due_at"],
                        name="deliveries_due",
                    ),
                    models.Index(
                        condition=models.Q(("finished_at__isnull", False)),
                        fields=["finished_at"],
                        name="deliveries_finished",
                    ),
                    models.Index(
                        condition=models.Q(("topic", "account")),
                        fields=["address"],
                        name="account_mail",
                    ),
                ],
            },
        ),
    ]
