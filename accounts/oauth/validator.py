"""Where refreshing differs from the toolkit's: included scopes, and a refresh that is sent again.

The toolkit's own grace period answers from tokens stored in plain text. We store only hashes, so
each new pair is derived from the refresh token that it replaces, and can be derived again.
"""

from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.utils import timezone
from django.utils.crypto import salted_hmac
from oauth2_provider.models import AccessToken, RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator

from accounts.tokens.scopes import with_included

REFRESH_GRACE = timedelta(seconds=120)
"""As long as our clients go on retrying."""


class Validator(OAuth2Validator):  # type: ignore[misc]
    def is_within_original_scope(
        self, request_scopes: list[str], refresh_token: str, request: Any, *_: Any, **__: Any
    ) -> bool:
        granted = with_included(self.get_original_scopes(refresh_token, request))
        return set(request_scopes) <= granted

    def validate_refresh_token(
        self, refresh_token: str, client: Any, request: Any, *args: Any, **options: Any
    ) -> bool:
        just_used = RefreshToken.objects.filter(
            token_checksum=_checksum(refresh_token),
            application=client,
            revoked__gt=timezone.now() - REFRESH_GRACE,
        ).first()
        if just_used and _successor(_next_pair(refresh_token, just_used)):
            request.user, request.refresh_token_instance = just_used.user, just_used
            return True
        is_valid: bool = super().validate_refresh_token(
            refresh_token, client, request, *args, **options
        )
        return is_valid

    def save_bearer_token(
        self, token: dict[str, Any], request: Any, *args: Any, **options: Any
    ) -> None:
        used = getattr(request, "refresh_token_instance", None)
        pair = _next_pair(request.refresh_token, used) if used else {}
        token.update(pair)
        super().save_bearer_token(token, request, *args, **options)
        # For a repeat, the toolkit has saved nothing and has put its blank stored values here.
        token.update(pair)
        if used and used.revoked and (first := _successor(pair)):
            token["expires_in"] = int((first.expires - timezone.now()).total_seconds())


def _next_pair(refresh_token: str, row: RefreshToken) -> dict[str, str]:
    """It takes the old token, the secret key and the database together to work these out."""
    source = f"{row.token_family}:{refresh_token}"
    return {
        name: salted_hmac(f"oauth.{name}", source, algorithm="sha256").hexdigest()
        for name in ("access_token", "refresh_token")
    }


def _successor(pair: dict[str, str]) -> AccessToken | None:
    """It is deleted when the pair is revoked, or is refreshed in its turn."""
    return AccessToken.objects.filter(token_checksum=_checksum(pair["access_token"])).first()


def _checksum(token: str) -> str:
    return sha256(token.encode()).hexdigest()
