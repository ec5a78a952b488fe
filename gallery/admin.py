from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Case, QuerySet, When
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from accounts.admin import MadeByPlayersAdmin
from accounts.players import ban

from .models import Artwork, Report
from .views.artwork import file_response


def _thumbnail(artwork_id: str, width: int) -> str:
    address = reverse("admin:gallery_artwork_thumbnail", args=[artwork_id])
    return format_html('<img src="{}" width="{}" alt="" loading="lazy">', address, width)


def _moderate(artworks: QuerySet[Artwork], *, hidden: bool) -> None:
    """A decision about an artwork also answers its reports."""
    ids = list(artworks.values_list("pk", flat=True))
    Artwork.objects.filter(pk__in=ids).update(hidden=hidden, awaiting_approval=False)
    reports = Report.objects.filter(artwork__in=ids)
    if hidden:
        reports.filter(status=Report.Status.OPEN).update(status=Report.Status.UPHELD)
    else:
        reports.update(status=Report.Status.DISMISSED)


@admin.register(Artwork)
class ArtworkAdmin(MadeByPlayersAdmin):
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

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.thumbnail_view)
        route = path("<slug:pk>/thumbnail.png", view, name="gallery_artwork_thumbnail")
        return [route, *super().get_urls()]

    def thumbnail_view(self, request: HttpRequest, pk: str) -> HttpResponseBase:
        if not (
            self.has_view_permission(request) or request.user.has_perm("gallery.change_report")
        ):
            raise PermissionDenied
        return file_response(request, get_object_or_404(Artwork, pk=pk), "thumbnail.png")

    @admin.display(description=_("drawing"))
    def thumbnail(self, artwork: Artwork) -> str:
        return _thumbnail(artwork.pk, 120)

    @admin.display(description=_("drawing"))
    def picture(self, artwork: Artwork) -> str:
        return _thumbnail(artwork.pk, 480)

    @admin.action(description=_("Hide"), permissions=["change"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Artwork]) -> None:
        _moderate(queryset, hidden=True)

    @admin.action(description=_("Approve or restore"), permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[Artwork]) -> None:
        _moderate(queryset, hidden=False)

    @admin.action(description=_("Ban the artists"), permissions=["ban"])
    def ban_artists(self, request: HttpRequest, queryset: QuerySet[Artwork]) -> None:
        for owner in {artwork.owner for artwork in queryset.select_related("owner")}:
            ban(owner)

    def has_ban_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.change_player")


@admin.register(Report)
class ReportAdmin(MadeByPlayersAdmin):
    list_display = ("thumbnail", "artwork", "reason", "reporter", "created_at", "status")
    list_display_links = ("artwork",)
    list_filter = ("status",)
    list_select_related = ("artwork", "reporter")
    fields = readonly_fields = list_display
    actions = ("hide", "restore", "dismiss")

    def get_ordering(self, request: HttpRequest) -> Any:
        return (Case(When(status=Report.Status.OPEN, then=0), default=1), "-created_at")

    @admin.display(description=_("drawing"))
    def thumbnail(self, report: Report) -> str:
        return _thumbnail(report.artwork_id, 160)

    @admin.action(description=_("Hide the drawings"), permissions=["change"])
    def hide(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        _moderate(Artwork.objects.filter(reports__in=queryset), hidden=True)

    @admin.action(description=_("Restore the drawings"), permissions=["change"])
    def restore(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        _moderate(Artwork.objects.filter(reports__in=queryset), hidden=False)

    @admin.action(description=_("Dismiss the reports"), permissions=["change"])
    def dismiss(self, request: HttpRequest, queryset: QuerySet[Report]) -> None:
        queryset.update(status=Report.Status.DISMISSED)
