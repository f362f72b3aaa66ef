"""What a service needs to count an account's rows against a limit."""

from accounts.models import User
from config.api.errors import Unauthorized


def hold_account(user: User) -> None:
    """Lock the account until the transaction ends. Take any match's lock before this one."""
    if not User.objects.select_for_update(no_key=True).filter(id=user.id).values_list("id"):
        raise Unauthorized("invalid_token", "The account has been deleted.")
