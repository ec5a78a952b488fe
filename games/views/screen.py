"""A room's projector screen: its page, the link to it, and the wall on its podium."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache

from accounts.players import current_player
from gallery.models import ArtworkQuerySet, Wall
from gallery.views.artwork import file_response

from .. import lookup, store
from ..invites import Invite
from ..models import Room
from .room import find_or_explain, room_context


@never_cache
def page(request: HttpRequest, code: str = "", alias: str = "") -> HttpResponse:
    found = find_or_explain(request, code, alias)
    if isinstance(found, HttpResponse):
        return found
    if "key" in request.GET:
        # The key moves into the session, so that it never shows on the projector.
        if constant_time_compare(request.GET["key"], found.screen_key):
            lookup.trust_screen(found.code, request.session)
        return redirect(request.path)
    if not lookup.may_project(found, request.session, current_player(request)):
        return render(request, "games/no_screen.html", status=403)
    lookup.remember(found.code, request.session)
    if found.streamer and not alias:
        return redirect("screen", alias=found.alias)
    return render(request, "games/room.html", {"projector": True, **room_context(request, found)})


@never_cache
def link(request: HttpRequest, code: str) -> HttpResponse:
    found = get_object_or_404(Room.objects.defer("state"), code=code)
    if not lookup.hosts(found, current_player(request)):
        raise Http404
    path = reverse("screen", args=[code], query={"key": found.screen_key})
    return JsonResponse({"url": Invite.to(path, request).url})


@never_cache
def wall(request: HttpRequest, wall_id: str, **address: str) -> HttpResponse:
    artworks = _on_wall(request, wall_id, **address)
    return render(request, "games/screen_wall.html", {"artworks": artworks})


@never_cache
def thumbnail(
    request: HttpRequest, wall_id: str, artwork_id: str, **address: str
) -> HttpResponseBase:
    artwork = get_object_or_404(_on_wall(request, wall_id, **address), pk=artwork_id)
    return file_response(request, artwork, "thumbnail.png")


def _on_wall(
    request: HttpRequest, wall_id: str, code: str = "", alias: str = ""
) -> ArtworkQuerySet:
    """The screen is the host's, so it shows the room's last game only if they were at it."""
    found, player = find_or_explain(request, code, alias), current_player(request)
    if isinstance(found, HttpResponse) or not lookup.may_project(found, request.session, player):
        raise Http404
    if not (found.host_id and found.state and store.decode(found.state).room.wall == wall_id):
        raise Http404
    return get_object_or_404(Wall, pk=wall_id, attendees__player=found.host_id).on_show()
