from typing import ClassVar

from django.contrib.auth import models as auth
from django.core.validators import RegexValidator
from django.db import models
from django.db.models.functions import Lower

USERNAME_LENGTH = 50

# ASCII only, so that nobody can pass for another player with look-alike letters.
username_validator = RegexValidator(
    r"\A[A-Za-z0-9_][A-Za-z0-9_.-]*\Z",
    "Use letters, digits and _ . - only, and do not start with . or -.",
)


class UserManager(auth.UserManager["User"]):
    def named(self, username: str) -> models.QuerySet["User"]:
        """Names are matched in any letter case, through the index that keeps them unique."""
        return self.alias(folded=Lower("username")).filter(folded=username.lower())

    def get_by_natural_key(self, username: str | None) -> "User":
        return self.named(username or "").get()


class User(auth.AbstractUser):
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]
    username = models.CharField(
        max_length=USERNAME_LENGTH, unique=True, validators=[username_validator]
    )
    is_bot = models.BooleanField(default=False, help_text="A program plays this account.")
    # A move has its players' rows at hand, so these spare it a query. None is ever unset.
    has_verified_email = models.BooleanField(default=False, editable=False)
    has_webhooks = models.BooleanField(default=False, editable=False)
    has_devices = models.BooleanField(default=False, db_default=False, editable=False)

    # Not stored: false while the account is seen through a token that may not give seats away.
    may_invite = True

    objects: ClassVar[UserManager] = UserManager()

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_in_any_case")]

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username
