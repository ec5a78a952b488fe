from allauth.account.utils import get_next_redirect_url
from allauth.account.views import PasswordResetView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control

from . import avatars, players
from .forms import PlayerForm
from .limits import NEW_GUESTS, network_of
from .models import Player


def address_of(request: HttpRequest) -> str:
    return network_of(request.META["REMOTE_ADDR"])


def needs_login(request: HttpRequest) -> bool:
    return settings.REQUIRE_ACCOUNT and not request.user.is_authenticated


def introduce(request: HttpRequest, form: PlayerForm) -> Player | None:
    """Saves a posted name and avatar. If that fails, the form says why."""
    if not form.is_valid():
        return None
    if players.current_player(request) is None and not NEW_GUESTS.spend(address_of(request)):
        form.add_error("name", _("A lot of people are arriving at once. Try again in a minute."))
        return None
    return players.introduce(request, form.cleaned_data["name"], form.cleaned_data["avatar"])


@cache_control(public=True, max_age=7 * 24 * 60 * 60)
async def avatar(request: HttpRequest, seed: int) -> HttpResponse:
    if seed >= avatars.SEEDS:
        raise Http404
    return HttpResponse(avatars.draw(seed), content_type="image/svg+xml")


def profile(request: HttpRequest) -> HttpResponse:
    if needs_login(request):
        return redirect_to_login(request.get_full_path())
    player = players.current_player(request)
    form = PlayerForm(request.POST or None, player=player)
    saved = form.is_bound and introduce(request, form)
    if form.is_bound and not request.accepts("text/html"):
        return JsonResponse({"errors": form.errors}, status=200 if saved else 400)
    if saved:
        messages.success(request, _("Looking good!"))
        return redirect("profile")
    return render(request, "accounts/profile.html", {"form": form, "player": player})


@login_required
def merge_guest(request: HttpRequest) -> HttpResponse:
    guest, player = players.guest_of(request.session), players.current_player(request)
    if guest and player:
        if request.method != "POST":
            return render(request, "accounts/merge_guest.html", {"guest": guest, "player": player})
        if request.POST.get("merge") == "yes":
            players.merge_guest(request.session, player)
        else:
            players.dismiss_guest(request.session)
    return redirect(get_next_redirect_url(request) or "home")


def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.HAS_MAIL:
        return render(request, "accounts/no_mail.html")
    response: HttpResponse = PasswordResetView.as_view()(request)
    return response
