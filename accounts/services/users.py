"""Making accounts, and checking their passwords."""

import secrets

from allauth.account.models import EmailAddress
from django.contrib.auth import authenticate
from django.db import IntegrityError, transaction

from accounts.models import User
from config.api.errors import Refusal, Unauthorized


def sign_up(username: str, email: str, password: str) -> User:
    user = User(username=username, email=email.lower())
    # Hashing is slow, so it happens before the transaction takes SQLite's write lock.
    user.set_password(password)
    try:
        with transaction.atomic():
            user.save()
            address = EmailAddress.objects.create(user=user, email=user.email, primary=True)
            address.send_confirmation(signup=True)
    except IntegrityError:
        raise Refusal.of_field("username", "username_taken", "That name is taken.") from None
    return user


def create_first_admin() -> tuple[str, str] | None:
    """A new admin's name and password, unless there is an admin already."""
    if User.objects.filter(is_superuser=True).exists():
        return None
    username = f"admin-{secrets.token_hex(2)}" if User.objects.named("admin").exists() else "admin"
    password = secrets.token_urlsafe(15)
    User.objects.create_superuser(username, password=password)
    return username, password


def check_password(username: str, password: str) -> User:
    user = authenticate(username=username, password=password)
    if user is None:
        raise Unauthorized("wrong_credentials", "The name or the password is wrong.")
    return user


def confirm_password(user: User, password: str) -> None:
    """Asked before what would let the holder of a stolen token keep the account."""
    if not user.check_password(password):
        raise Refusal.of_field("password", "wrong_password", "That is not your password.")


def change_password(user: User, new_password: str) -> None:
    """`accounts.passwords` then revokes every token."""
    user.set_password(new_password)
    with transaction.atomic():
        user.save(update_fields=["password"])
