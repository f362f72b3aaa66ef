from django.contrib import admin
from django.contrib.auth import admin as auth
from django.contrib.auth.models import Group
from django.http import HttpRequest
from unfold import forms
from unfold.admin import ModelAdmin

from accounts.models import Token, User

admin.site.unregister(Group)


@admin.register(Group)
class GroupAdmin(auth.GroupAdmin, ModelAdmin):  # type: ignore[misc]
    """A group is a role. Its members must be staff too."""


@admin.register(User)
class UserAdmin(auth.UserAdmin[User], ModelAdmin):  # type: ignore[misc]
    form = forms.UserChangeForm
    add_form = forms.UserCreationForm
    change_password_form = forms.AdminPasswordChangeForm
    list_display = ("username", "email", "is_staff", "date_joined")
    search_fields = ("username", "email")
    fieldsets = (
        (None, {"fields": ("username", "email", "password")}),
        ("Access", {"fields": ("is_active", "is_bot", "is_staff", "is_superuser", "groups")}),
    )


@admin.register(Token)
class TokenAdmin(ModelAdmin):  # type: ignore[misc]
    """Deleting a token revokes it."""

    list_display = ("id", "user", "name", "scopes", "expires_at", "created_at", "last_used_at")
    search_fields = ("user__username", "name")
    readonly_fields = ("user",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
