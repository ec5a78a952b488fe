from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.admin import MadeByPlayersAdmin

from .live import messages
from .models import Room


@admin.register(Room)
class RoomAdmin(MadeByPlayersAdmin):
    list_display = ("code", "stage", "head_count", "creator", "saved_at", "closed_at")
    list_filter = ("stage", ("closed_at", admin.EmptyFieldListFilter))
    list_select_related = ("creator",)
    search_fields = ("code", "creator__name")
    ordering = ("-saved_at",)
    # Not the state: it holds the secret word, and private chat.
    fields = readonly_fields = (*list_display, "created_at")
    actions = ("close",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        return super().get_queryset(request).defer("state")

    @admin.action(description="Close selected rooms", permissions=["change"])
    def close(self, request: HttpRequest, queryset: QuerySet[Room]) -> None:
        codes = list(queryset.filter(closed_at=None).values_list("code", flat=True))
        Room.objects.filter(code__in=codes).update(closed_at=timezone.now(), head_count=0)
        for code in codes:
            messages.room_closed(code)
        self.message_user(request, f"Closed rooms: {len(codes)}.")
