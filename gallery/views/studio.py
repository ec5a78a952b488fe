"""The studio's page, and the JSON that it talks to."""

from collections.abc import Callable
from functools import wraps
from typing import Annotated

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.entry import with_player
from accounts.limits import Limit
from accounts.models import Player
from accounts.players import current_player, player_or_new_guest

from .. import drafts, training
from ..drawing import picture
from ..models import Draft, Training
from ..motif_names import MOTIF_NAMES

_CALLS = Limit("studio calls", "300/minute")

Version = Annotated[str, msgspec.Meta(pattern=r"\A[a-zA-Z0-9]{0,32}\Z")]


class _Autosave(msgspec.Struct):
    marks: picture.Picture
    version: Version
    based_on: list[Version]
    force: bool = False


class _Keep(msgspec.Struct):
    version: Version


class _Attempt(msgspec.Struct):
    seed: int
    marks: picture.Picture


def _json(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), "application/json", status)


def _endpoint(action: Callable[[Player, bytes], object]) -> Callable[..., HttpResponse]:
    @require_POST
    @with_player
    @wraps(action)
    def view(request: HttpRequest) -> HttpResponse:
        player = player_or_new_guest(request)
        if not _CALLS.spend(str(player.pk)):
            return _json({"detail": "too many requests"}, 429)
        if len(request.body) > picture.MAX_BYTES:
            return _json({"detail": "the drawing is too large"}, 413)
        try:
            return _json(action(player, request.body))
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            return _json({"detail": str(error)}, 400)
        except (drafts.ConflictError, training.NoRoundError):
            return _json({"conflict": True})

    return view


@never_cache
@with_player
def page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    if request.method == "POST":
        if player:
            drafts.replace(player, None)
        return redirect("studio")
    found_trainer = Training.objects.filter(player=player).exists()
    return render(request, "gallery/studio.html", {"found_trainer": found_trainer})


@never_cache
def draft(request: HttpRequest) -> HttpResponse:
    found = Draft.objects.filter(player=current_player(request)).first() or Draft(
        stored=drafts.BLANK
    )
    return _json({"version": found.version, "drawing": msgspec.Raw(found.stored)})


@_endpoint
def autosave(player: Player, body: bytes) -> object:
    save = msgspec.json.decode(body, type=_Autosave)
    drafts.write(
        player, picture.within_limit(save.marks), save.version, save.based_on, force=save.force
    )
    return {}


@_endpoint
def keep(player: Player, body: bytes) -> object:
    artwork = drafts.keep(player, msgspec.json.decode(body, type=_Keep).version)
    return {"url": artwork.get_absolute_url()}


@_endpoint
def start_round(player: Player, body: bytes) -> object:
    state = Training.objects.get_or_create(player=player)[0]
    motif = training.start_round(state)
    name = str(MOTIF_NAMES[motif.name])
    return {"seed": state.seed, "name": name, "strokes": motif.strokes, **training.progress(state)}


@_endpoint
def finish_round(player: Player, body: bytes) -> object:
    attempt = msgspec.json.decode(body, type=_Attempt)
    state = Training.objects.get_or_create(player=player)[0]
    score = training.finish_round(state, attempt.seed, picture.within_limit(attempt.marks))
    return {"result": score, **training.progress(state)}
