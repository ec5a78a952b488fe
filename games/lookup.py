"""Making and finding rooms, within limits that make trying codes slow."""

from django.contrib.sessions.backends.base import SessionBase

from accounts.limits import Limit
from accounts.models import Player

from . import codes
from .models import Room

_MISSES_BY_SESSION = Limit("code misses by session", "12/minute")
_MISSES_BY_ADDRESS = Limit("code misses by address", "120/minute")
_NEW_ROOMS = Limit("new rooms", "100/minute")
_KNOWN_KEY = "rooms"
_KNOWN_KEPT = 20


class TooManyTriesError(Exception):
    pass


def open_room(player: Player, address: str) -> Room | None:
    player.require_good_standing()
    return Room.objects.open(player) if _NEW_ROOMS.spend(address) else None


def find_room(code: str, session: SessionBase, address: str) -> Room | None:
    """Past a limit even right codes are refused, or guessing would be no slower.

    Whoever has been in the room is exempt, so a classmate's mischief locks nobody out.
    """
    limits = [(_MISSES_BY_ADDRESS, address)]
    if session.session_key:
        limits.append((_MISSES_BY_SESSION, session.session_key))
    known = code in session.get(_KNOWN_KEY, ())
    if not known and not all(limit.allows(who) for limit, who in limits):
        raise TooManyTriesError
    room = None
    if codes.is_well_formed(code):
        room = Room.objects.defer("state").filter(code=code).first()
    if room is None:
        for limit, who in limits:
            limit.spend(who)
    return room


def remember(code: str, session: SessionBase) -> None:
    known = session.get(_KNOWN_KEY, [])
    if code not in known:
        session[_KNOWN_KEY] = [*known, code][-_KNOWN_KEPT:]
