"""Who is calling the API, and how often they may."""

from typing import Any

from drf_spectacular.authentication import SessionScheme
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import NotAuthenticated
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


class PlayerSessionAuthentication(SessionAuthentication):
    """The stock class checks the CSRF token only of those who are logged in, not of guests."""

    def authenticate(self, request: Request) -> Any:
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
