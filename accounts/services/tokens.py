"""Issuing and checking bearer tokens."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from accounts.models import Token, User

TOKEN_PREFIX = "bp_"
# Coarse, so that using a token is almost never a write.
LAST_USED_STEP = timedelta(hours=1)


def issue_token(user: User, name: str = "") -> tuple[Token, str]:
    """A new token and its secret, which cannot be had again."""
    secret = TOKEN_PREFIX + secrets.token_urlsafe(32)
    return Token.objects.create(user=user, name=name, digest=_digest(secret)), secret


def use_token(secret: str, *, note_use: bool = True) -> Token | None:
    tokens = Token.objects.filter(digest=_digest(secret), user__is_active=True)
    token = next(iter(tokens.select_related("user")), None)
    now = timezone.now()
    if (
        note_use
        and token
        and not (token.last_used_at and now - token.last_used_at < LAST_USED_STEP)
    ):
        token.last_used_at = now
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def revoke_all_tokens(user: User) -> None:
    user.tokens.all().delete()


def _digest(secret: str) -> str:
    # A secret is 256 random bits, so a fast unsalted hash is enough.
    return hashlib.sha256(secret.encode()).hexdigest()
