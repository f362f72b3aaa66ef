"""What holds for a password however it is set: in the API, a page, the admin or a command."""

from django.core.exceptions import ValidationError

from accounts.delivery.webhooks import switch_off_webhooks
from accounts.models import User
from accounts.tokens.services import revoke_all_tokens

PASSWORD_LENGTH = 256


class PasswordPolicy:
    """One of `AUTH_PASSWORD_VALIDATORS`, which Django also tells when a password has changed."""

    def validate(self, password: str, user: User | None = None) -> None:
        if len(password) > PASSWORD_LENGTH:
            raise ValidationError(self.get_help_text(), "password_too_long")

    def password_changed(self, password: str, user: User) -> None:
        revoke_all_tokens(user)
        # One added with a stolen token would go on showing the player's hand.
        switch_off_webhooks(user, "Your password was changed.")
        user.devices.all().delete()

    def get_help_text(self) -> str:
        return f"Your password can have at most {PASSWORD_LENGTH} characters."
