"""A room's page and its projector screen, by code or by the streamer's opaque address."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache

from accounts.entry import introduce, needs_login
from accounts.forms import PlayerForm
from accounts.limits import address_of
from accounts.models import Player
from accounts.players import current_player

from .. import codes, lookup
from ..forms import shelved_form
from ..invites import Invite
from ..labels import CATEGORIES, OTHER_LANGUAGES
from ..models import SHELVES, Room
from ..packs import builtin
from ..rules import modes


def _find(request: HttpRequest, code: str, alias: str) -> Room | HttpResponse:
    try:
        if alias:
            room = lookup.find_by_alias(alias, request.session)
        else:
            room = lookup.find_room(codes.normalize(code), request.session, address_of(request))
    except lookup.TooManyTriesError:
        return render(request, "games/too_many_tries.html", status=429)
    if room is None:
        return render(request, "games/unknown.html", status=404)
    if room.closed_at:
        return render(request, "games/closed.html", status=410)
    return room


@never_cache
def room(request: HttpRequest, code: str = "", alias: str = "") -> HttpResponse:
    found = _find(request, code, alias)
    if isinstance(found, HttpResponse):
        return found
    if code and code != found.code:
        return redirect(found)
    if needs_login(request):
        return redirect_to_login(request.path)

    player = current_player(request)
    form = PlayerForm(request.POST or None, player=player)
    if form.is_bound and introduce(request, form):
        return redirect(request.path)
    if player is None or not player.name:
        return render(request, "games/door.html", {"form": form})
    player.require_good_standing()
    lookup.remember(found.code, request.session)
    context = {"form": form, "player": player, **_shared(request, found), **_choices(player)}
    return render(request, "games/room.html", context)


@never_cache
def screen(request: HttpRequest, code: str = "", alias: str = "") -> HttpResponse:
    found = _find(request, code, alias)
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
    return render(request, "games/room.html", {"projector": True, **_shared(request, found)})


@never_cache
def screen_link(request: HttpRequest, code: str) -> HttpResponse:
    found = get_object_or_404(Room.objects.defer("state"), code=code)
    if not lookup.hosts(found, current_player(request)):
        raise Http404
    path = reverse("screen", args=[code], query={"key": found.screen_key})
    return JsonResponse({"url": Invite.to(path, request).url})


def _shared(request: HttpRequest, found: Room) -> dict[str, Any]:
    return {
        "room": found,
        "invite": Invite.to(found.get_absolute_url(), request),
        "modes": modes.NAMES,
        "mode_scripts": [f"js/room/modes/{name}.js" for name in modes.NAMES],
    }


def _choices(player: Player) -> dict[str, Any]:
    """What this player could choose from, if they were the host."""
    context: dict[str, Any] = {
        "languages": list(builtin.word_lists()),
        "other_languages": OTHER_LANGUAGES,
        "categories": CATEGORIES,
        "packs": builtin.packs(),
    }
    for kind, model in SHELVES.items():
        context[f"own_{kind}"] = model.objects.filter(Q(owner=player) | Q(owner=None)).defer(
            "stored"
        )
        context[f"{kind}_form"] = shelved_form(model())
    return context
