from django.conf import settings
from django.db import models


class AccountOrders(models.Model):
    """A player's standing orders for every match that has none of its own."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="orders"
    )
    by_game = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "account orders"

    def __str__(self) -> str:
        return f"orders of {self.user}"
