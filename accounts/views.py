from allauth.account.utils import get_next_redirect_url
from allauth.account.views import PasswordResetView
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST
from rest_framework.authtoken.models import Token

from . import avatars, players, takeout
from .entry import introduce, with_player
from .forms import FarewellForm, PlayerForm
from .models import Player


@cache_control(public=True, max_age=7 * 24 * 60 * 60)
async def avatar(request: HttpRequest, seed: int) -> HttpResponse:
    if seed >= avatars.SEEDS:
        raise Http404
    return HttpResponse(avatars.draw(seed), content_type="image/svg+xml")


@never_cache
@with_player
def profile(request: HttpRequest) -> HttpResponse:
    player = players.current_player(request)
    form = PlayerForm(request.POST or None, player=player)
    saved = form.is_bound and introduce(request, form)
    if form.is_bound and not request.accepts("text/html"):
        return JsonResponse({"errors": form.errors}, status=200 if saved else 400)
    if saved:
        messages.success(request, _("Looking good!"))
        return redirect("profile")
    return render(request, "accounts/profile.html", {"form": form, "player": player})


@require_POST
@with_player
def set_credit(request: HttpRequest) -> HttpResponse:
    player = players.player_or_new_guest(request)
    Player.objects.filter(pk=player.pk).update(credited="credited" in request.POST)
    return HttpResponse(status=204)


@never_cache
def download_data(request: HttpRequest) -> FileResponse:
    if (player := players.current_player(request)) is None:
        raise Http404
    return FileResponse(takeout.archive(player), as_attachment=True, filename="scribbla.zip")


def delete_account(request: HttpRequest) -> HttpResponse:
    if (player := players.current_player(request)) is None:
        return redirect("home")
    form = FarewellForm(request.POST if request.method == "POST" else None, request=request)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    logout(request)
    (player.user or player).delete()
    messages.success(request, _("It's all gone. Thanks for playing!"))
    return redirect("home")


@never_cache
@login_required
def api_token(request: HttpRequest) -> HttpResponse:
    """A token is shown once, when it is made."""
    token = None
    if request.method == "POST" and request.user.is_authenticated:
        Token.objects.filter(user=request.user).delete()
        token = Token.objects.create(user=request.user)
    return render(request, "accounts/token.html", {"token": token})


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
