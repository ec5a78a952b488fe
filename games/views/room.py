"""A room's page, by code or by the streamer's opaque address."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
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


def find_or_explain(request: HttpRequest, code: str, alias: str) -> Room | HttpResponse:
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
    found = find_or_explain(request, code, alias)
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
    context = {"form": form, "player": player, **room_context(request, found), **_choices(player)}
    return render(request, "games/room.html", context)


def room_context(request: HttpRequest, found: Room) -> dict[str, Any]:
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
