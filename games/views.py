from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.forms import PlayerForm
from accounts.limits import address_of
from accounts.players import current_player
from accounts.views import introduce, needs_login

from . import codes, lookup
from .invites import Invite
from .rules import modes


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    form = PlayerForm(request.POST or None, player=current_player(request))
    if not form.is_bound:
        return render(request, "games/home.html", {"form": form})
    if request.POST.get("action") == "join":
        return _join_by_code(request, form)
    if needs_login(request):
        return redirect_to_login(request.path)

    if player := introduce(request, form):
        if room := lookup.open_room(player, address_of(request)):
            return redirect(room)
        form.add_error("name", _("That's a lot of new rooms. Try again in a minute."))
    return render(request, "games/home.html", {"form": form})


def _join_by_code(request: HttpRequest, form: PlayerForm) -> HttpResponse:
    typed = request.POST.get("code", "")[:200]
    code = codes.normalize(typed)
    named = bool(request.POST.get("name", "").strip()) and not needs_login(request)
    problem, status = "", 200
    try:
        if not codes.is_well_formed(code):
            problem = _("A room code is six letters. Ask your host for it.")
        elif not (room := lookup.find_room(code, request.session, address_of(request))):
            problem = _("There's no room with that code. Check it and try again.")
        elif not named or introduce(request, form):
            return redirect(room)  # Whoever gave no name is asked at the door.
    except lookup.TooManyTriesError:
        problem, status = _("That's a lot of wrong codes. Wait a minute, then try again."), 429
    context = {"form": form, "code": typed, "code_error": problem, "hide_name_error": not named}
    return render(request, "games/home.html", context, status=status)


@never_cache
def room(request: HttpRequest, code: str) -> HttpResponse:
    try:
        found = lookup.find_room(codes.normalize(code), request.session, address_of(request))
    except lookup.TooManyTriesError:
        return render(request, "games/too_many_tries.html", status=429)
    if found is None:
        return render(request, "games/unknown.html", status=404)
    if found.closed_at:
        return render(request, "games/closed.html", status=410)
    if code != found.code:
        return redirect(found)
    if needs_login(request):
        return redirect_to_login(request.path)

    player = current_player(request)
    form = PlayerForm(request.POST or None, player=player)
    if form.is_bound and introduce(request, form):
        return redirect(found)
    if player is None or not player.name:
        return render(request, "games/door.html", {"room": found, "form": form})
    player.require_good_standing()
    lookup.remember(found.code, request.session)
    invite = Invite.to(request.path, request)
    context = {
        "room": found,
        "form": form,
        "player": player,
        "invite": invite,
        "modes": modes.NAMES,
    }
    return render(request, "games/room.html", context)
