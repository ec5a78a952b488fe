from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Case, QuerySet, When
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import MadeByPlayersAdmin
from accounts.models import Player
from accounts.players import ban

from . import exports, moderation
from .models import AlbumReport, Artwork, Report, ReportedEntry
from .process_pool import TooHeavyError
from .views.artwork import file_response


class DrawingsAdmin(MadeByPlayersAdmin):
    """For rows that have a drawing and an artist."""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.thumbnail_view)
        route = path("<slug:pk>/thumbnail.png", view, name=self._thumbnail_route)
        return [route, *super().get_urls()]

    @property
    def _thumbnail_route(self) -> str:
        return f"gallery_{self.opts.model_name}_thumbnail"

    def thumbnail_view(self, request: HttpRequest, pk: str) -> HttpResponseBase:
        if not self.has_view_permission(request):
            raise PermissionDenied
        if (row := self.get_object(request, pk)) is None:
            raise Http404
        return file_response(request, row, "thumbnail.png")

    def _image(self, row: Artwork | Report, width: int) -> str:
        address = reverse(f"admin:{self._thumbnail_route}", args=[row.pk])
        return format_html('<img src="{}" width="{}" alt="" loading="lazy">', address, width)

    @admin.display(description=_("drawing"))
    def thumbnail(self, row: Artwork | Report) -> str:
        return self._image(row, 140)

    @admin.display(description=_("drawing"))
    def picture(self, row: Artwork | Report) -> str:
        return self._image(row, 480)

    @admin.action(description=_("Ban the artists"), permissions=["ban"])
    def ban_artists(self, request: HttpRequest, queryset: QuerySet[Artwork | Report]) -> None:
        for owner in Player.objects.filter(pk__in=queryset.values("owner")):
            ban(owner)

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")


@admin.register(Artwork)
class ArtworkAdmin(DrawingsAdmin):
    list_display = (
        *("thumbnail", "title", "artist", "published_at"),
        *("awaiting_approval", "hidden", "like_count"),
    )
    list_display_links = ("title",)
    list_filter = ("awaiting_approval", "hidden", ("published_at", admin.EmptyFieldListFilter))
    list_per_page = 40
    search_fields = ("title", "artist", "owner__user__username", "=id")
    ordering = ("-created_at",)
    readonly_fields = ("picture", "artist", "owner", "created_at", "published_at", "like_count")
    fields = ("title", "hidden", "awaiting_approval", *readonly_fields)
    actions = ("hide", "restore", "ban_artists")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Artwork]:
        return Artwork.objects.visible_to_admins().order_by(*self.ordering)

    def save_model(self, request: HttpRequest, obj: Artwork, form: Any, change: bool) -> None:
        obj.save(update_fields=[*form.changed_data, "search_text"])
        if "hidden" in form.changed_data:
            moderation.set_hidden(Artwork.objects.filter(pk=obj.pk), hidden=obj.hidden)

    @admin.action(description=_("Hide"), permissions=["change"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Artwork]) -> None:
        moderation.set_hidden(queryset, hidden=True)

    @admin.action(description=_("Approve or restore"), permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[Artwork]) -> None:
        moderation.set_hidden(queryset, hidden=False)


class ReportsAdmin(MadeByPlayersAdmin):
    list_filter = ("status",)
    list_select_related = ("reporter",)

    def get_ordering(self, request: HttpRequest) -> Any:
        return (Case(When(status=Report.Status.OPEN, then=0), default=1), "-created_at")

    @admin.action(description=_("Dismiss the reports"), permissions=["change"])
    def dismiss(self, request: HttpRequest, queryset: QuerySet[Report | AlbumReport]) -> None:
        moderation.decide(queryset, Report.Status.DISMISSED)


@admin.register(Report)
class ReportAdmin(ReportsAdmin, DrawingsAdmin):
    list_display = ("thumbnail", "title", "artist", "reason", "reporter", "created_at", "status")
    list_display_links = ("title",)
    fields = readonly_fields = ("picture", *list_display[1:], "owner")
    actions = ("hide", "restore", "dismiss", "ban_artists")

    @admin.action(description=_("Hide the drawings"), permissions=["change"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        moderation.answer(queryset, hide=True)

    @admin.action(description=_("Restore the drawings"), permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        moderation.answer(queryset, hide=False)


@admin.register(AlbumReport)
class AlbumReportAdmin(ReportsAdmin):
    """Albums are private, so admins see only what a report holds."""

    list_display = ("created_at", "evidence", "reason", "reporter", "status")
    list_per_page = 20
    fields = readonly_fields = list_display
    actions = ("hide", "restore", "dismiss")

    def get_queryset(self, request: HttpRequest) -> QuerySet[AlbumReport]:
        return super().get_queryset(request).prefetch_related("entries")

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.thumbnail_view)
        route = path("entries/<int:pk>/thumbnail.png", view, name="gallery_reportedentry_thumbnail")
        return [route, *super().get_urls()]

    def thumbnail_view(self, request: HttpRequest, pk: int) -> HttpResponseBase:
        if not self.has_view_permission(request):
            raise PermissionDenied
        entry = get_object_or_404(ReportedEntry, pk=pk, marks__isnull=False)
        try:
            content = exports.export(str(entry.marks_id), "thumbnail.png", owner=entry.author_id)
        except TooHeavyError:
            raise Http404 from None
        return HttpResponse(content, "image/png")

    @admin.display(description=_("album"))
    def evidence(self, report: AlbumReport) -> str:
        return render_to_string("gallery/album_evidence.html", {"report": report})

    @admin.action(description=_("Hide the albums"), permissions=["change"])
    def hide(self, request: HttpRequest, queryset: QuerySet[AlbumReport]) -> None:
        moderation.answer_for_albums(queryset, hide=True)

    @admin.action(description=_("Restore the albums"), permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[AlbumReport]) -> None:
        moderation.answer_for_albums(queryset, hide=False)
