"""Who is calling the API, and how often they may."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase, JsonResponse
from drf_spectacular.authentication import SessionScheme
from rest_framework.authentication import SessionAuthentication, TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed, NotAuthenticated
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from ..limits import Limit, address_of
from ..models import Player
from ..players import current_player

_READS_BY_ADDRESS = Limit("API calls by address", "6000/minute")
_CALLS_BY_PLAYER = Limit("API calls by player", "300/minute")


def player_behind(request: Request) -> Player | None:
    # The API copies the user of a token onto Django's own request.
    return current_player(request._request)


def require_player(request: Request) -> Player:
    if player := player_behind(request):
        return player
    raise NotAuthenticated


def accepts_token(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """For a download that is served outside the API."""

    @wraps(view)
    def authenticated(request: HttpRequest, **arguments: Any) -> HttpResponseBase:
        try:
            found = TokenAuthentication().authenticate(Request(request))
        except AuthenticationFailed as error:
            challenge = {"WWW-Authenticate": TokenAuthentication.keyword}
            return JsonResponse({"detail": error.detail}, status=401, headers=challenge)
        if found:
            request.user = found[0]
        return view(request, **arguments)

    return authenticated


class PlayerOrReadOnly(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        return request.method in SAFE_METHODS or bool(require_player(request))


class PlayerSessionAuthentication(SessionAuthentication):
    """The stock class checks the CSRF token only of those who are logged in, not of guests."""

    def authenticate(self, request: Request) -> Any:
        if player_behind(request):
            self.enforce_csrf(request)
        return super().authenticate(request)


class _PlayerSessionScheme(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = "accounts.api.access.PlayerSessionAuthentication"


class PlayerThrottle(BaseThrottle):
    """Counts by player where there is one, so that a class behind one address has room."""

    def allow_request(self, request: Request, view: Any) -> bool:
        if player := player_behind(request):
            return _CALLS_BY_PLAYER.spend(str(player.pk))
        return _READS_BY_ADDRESS.spend(address_of(request._request))

    def wait(self) -> float:
        return 60
