"""Pages of many artworks."""

from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, Sum
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from accounts.models import Player
from accounts.players import current_player

from ..models import Album, Artwork, ArtworkQuerySet
from ..paging import SORTS, ArtworkPages


def _page(request: HttpRequest, artworks: ArtworkQuerySet, ordering: str) -> dict[str, Any]:
    pages = ArtworkPages(ordering)
    try:
        page = pages.paginate_queryset(artworks, Request(request))
    except NotFound:
        raise Http404 from None
    return {"artworks": page, "next": pages.get_next_link(), "previous": pages.get_previous_link()}


@never_cache
def gallery(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "")
    sort = "liked" if request.GET.get("sort") == "liked" else "new"
    page = _page(request, Artwork.objects.public().matching(query), SORTS[sort])
    return render(request, "gallery/gallery.html", {**page, "query": query, "sort": sort})


@never_cache
def artist(request: HttpRequest, player_id: UUID) -> HttpResponse:
    public = Artwork.objects.public().filter(owner=player_id)
    if not public.exists():
        raise Http404
    context = _page(request, public, SORTS["new"])
    context["artist"] = get_object_or_404(Player, pk=player_id)
    return render(request, "gallery/artist.html", context)


@never_cache
def my_drawings(request: HttpRequest) -> HttpResponse:
    context: dict[str, Any] = {}
    if player := current_player(request):
        context = _page(request, Artwork.objects.filter(owner=player), "-created_at")
        context["player"] = player
        context["record"] = player.attendances.exclude(rank=None).aggregate(
            games=Count("pk"), wins=Count("pk", filter=Q(won=True)), points=Sum("points", default=0)
        )
        albums = Album.objects.on_show().filter(wall=OuterRef("wall"))
        games = player.attendances.select_related("wall").annotate(has_albums=Exists(albums))
        context["games"] = games.order_by("-pk")[:8]
    return render(request, "gallery/mine.html", context)
