"""Who is behind a socket. This blocks, and runs once for each connection."""

from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie

from accounts.limits import Limit, network_of
from accounts.players import player_of

from . import lookup
from .protocol import Close
from .rules.roster import Visitor

_CONNECTS = Limit("connects", "90/minute")


def identify(scope: Any, code: str, *, projector: bool) -> Visitor | Close | None:
    """None is a projector.

    Channels' middleware would keep the session and the user for as long as the socket lives,
    and wrap every send.
    """
    cookies = parse_cookie(dict(scope["headers"]).get(b"cookie", b"").decode("latin-1"))
    request = HttpRequest()
    request.session = session = import_module(settings.SESSION_ENGINE).SessionStore(
        cookies.get(settings.SESSION_COOKIE_NAME)
    )
    user: Any = get_user(request)
    player = player_of(session, user)
    if not projector and (player is None or player.banned_at or not player.name):
        return Close.UNKNOWN_PLAYER

    address = network_of((scope.get("client") or [""])[0])
    if not _CONNECTS.spend(str(player.pk) if player else address):
        return Close.FLOODING
    try:
        room = lookup.find_room(code, session, address)
    except lookup.TooManyTriesError:
        return Close.FLOODING
    if room is None:
        return Close.NO_ROOM

    if projector or player is None:
        return None if lookup.may_project(room, session, player) else Close.UNKNOWN_PLAYER
    guests = () if player.is_guest else player.former_guests.values_list("pk", flat=True)
    return Visitor(str(player.pk), player.name, player.avatar, frozenset(map(str, guests)), address)
