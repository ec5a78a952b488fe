from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from . import players
from .models import BlockedWord, Player, User

_MAX_SEARCH_LENGTH = 100


class BoundedAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> Any:
        """Each word adds a condition to the query."""
        return super().get_search_results(request, queryset, search_term[:_MAX_SEARCH_LENGTH])


@admin.register(User)
class AccountAdmin(BoundedAdmin, UserAdmin):  # type: ignore[type-arg]
    pass


admin.site.register(BlockedWord, BoundedAdmin, search_fields=["text"])


class MadeByPlayersAdmin(BoundedAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Player)
class PlayerAdmin(MadeByPlayersAdmin):
    list_display = ("face", "name", "user", "last_seen", "banned_at")
    list_display_links = ("name",)
    list_filter = (("user", admin.EmptyFieldListFilter), ("banned_at", admin.EmptyFieldListFilter))
    list_select_related = ("user",)
    search_fields = ("name", "user__username")
    ordering = ("-created_at",)
    readonly_fields = ("face", "user", "created_at", "last_seen", "banned_at")
    fields = ("name", *readonly_fields)
    actions = ("ban", "unban")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Player]:
        return super().get_queryset(request).filter(merged_into=None)

    @admin.action(description=_("Ban, and hide their public art"), permissions=["change"])
    def ban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            players.ban(player)

    @admin.action(description=_("Lift the ban"), permissions=["change"])
    def unban(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        queryset.update(banned_at=None)

    @admin.display(description=_("avatar"))
    def face(self, player: Player) -> str:
        return format_html('<img src="{}" width="32" height="32" alt="">', player.avatar_url)
