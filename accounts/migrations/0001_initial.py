import datetime
import uuid

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.models.users


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.CreateModel(
            name="User",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("password", models.CharField(max_length=128, verbose_name="password")),
                (
                    "last_login",
                    models.DateTimeField(blank=True, null=True, verbose_name="last login"),
                ),
                (
                    "is_superuser",
                    models.BooleanField(
                        default=False,
                        help_text="Designates that this user has all permissions without explicitly assigning them.",
                        verbose_name="superuser status",
                    ),
                ),
                (
                    "email",
                    models.EmailField(blank=True, max_length=254, verbose_name="email address"),
                ),
                (
                    "is_staff",
                    models.BooleanField(
                        default=False,
                        help_text="Designates whether the user can log into this admin site.",
                        verbose_name="staff status",
                    ),
                ),
                (
                    "is_active",
                    models.BooleanField(
                        default=True,
                        help_text="Designates whether this user should be treated as active. Unselect this instead of deleting accounts.",
                        verbose_name="active",
                    ),
                ),
                (
                    "date_joined",
                    models.DateTimeField(
                        default=django.utils.timezone.now, verbose_name="date joined"
                    ),
                ),
                (
                    "username",
                    models.CharField(
                        max_length=50,
                        unique=True,
                        validators=[
                            django.core.validators.RegexValidator(
                                "\\A[A-Za-z0-9_][A-Za-z0-9_.-]*\\Z",
                                "Use letters, digits and _ . - only, and do not start with . or -.",
                            )
                        ],
                    ),
                ),
                (
                    "is_bot",
                    models.BooleanField(default=False, help_text="A program plays this account."),
                ),
                ("has_verified_email", models.BooleanField(default=False, editable=False)),
                ("has_webhooks", models.BooleanField(default=False, editable=False)),
                (
                    "groups",
                    models.ManyToManyField(
                        blank=True,
                        help_text="The groups this user belongs to. A user will get all permissions granted to each of their groups.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.group",
                        verbose_name="groups",
                    ),
                ),
                (
                    "user_permissions",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Specific permissions for this user.",
                        related_name="user_set",
                        related_query_name="user",
                        to="auth.permission",
                        verbose_name="user permissions",
                    ),
                ),
            ],
            managers=[
                ("objects", accounts.models.users.UserManager()),
            ],
        ),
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
        migrations.CreateModel(
            name="Submission",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                (
                    "leads_to",
                    models.CharField(help_text="The page of what it made.", max_length=200),
                ),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Token",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=80)),
                ("digest", models.CharField(editable=False, max_length=64, unique=True)),
                ("scopes", models.CharField(default="*", editable=False, max_length=200)),
                (
                    "match_id",
                    models.UUIDField(editable=False, help_text="Of a seat's token.", null=True),
                ),
                ("expires_at", models.DateTimeField(editable=False, null=True)),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False),
                ),
                ("last_used_at", models.DateTimeField(editable=False, null=True)),
                (
                    "parent",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.token",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tokens",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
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
            },
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("username"), name="username_in_any_case"
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["user", "match_id", "topic"], name="deliveries_by_subject"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("due_at__isnull", False)),
                fields=["due_at"],
                name="deliveries_due",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("finished_at__isnull", False)),
                fields=["finished_at"],
                name="deliveries_finished",
            ),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(
                condition=models.Q(("topic", "account")), fields=["address"], name="account_mail"
            ),
        ),
    ]
