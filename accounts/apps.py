from importlib import import_module
from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_save


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts.users import roles
        from core.process import preparing

        preparing.database_migrated.connect(roles.create_roles)
        preparing.create_first_admin.register(_create_first_admin)
        import_module("accounts.tokens.lost_access")
        import_module("accounts.delivery.push.browsers")
        post_save.connect(_note_verification, "account.EmailAddress")


def _create_first_admin() -> tuple[str, str] | None:
    # Imported here, or every worker would load DRF's serializers.
    from accounts.users.services import create_first_admin

    return create_first_admin()


def _note_verification(instance: Any, **_: Any) -> None:
    """On `post_save`, since allauth sends no signal when an admin verifies an address."""
    if instance.verified and not instance.user.has_verified_email:
        instance.user.has_verified_email = True
        instance.user.save(update_fields=["has_verified_email"])
