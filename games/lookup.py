"""Making and finding rooms, within limits that make trying codes slow."""

from django.contrib.sessions.backends.base import SessionBase
from django.utils.translation import get_language

from accounts.limits import Limit
from accounts.models import Player

from . import codes
from .live.load import load
from .models import Room

_MISSES_BY_SESSION = Limit("code misses by session", "12/minute")
_MISSES_BY_ADDRESS = Limit("code misses by address", "120/minute")
_NEW_ROOMS = Limit("new rooms", "100/minute")
_KNOWN_KEY = "rooms"
_SCREENS_KEY = "screens"
_KNOWN_KEPT = 20


class TooManyTriesError(Exception):
    pass


def open_room(player: Player, address: str, *, listed: bool = False) -> Room | None:
    """None means not now: games that are running come first."""
    player.require_good_standing()
    if load.overloaded or not _NEW_ROOMS.spend(address):
        return None
    return Room.objects.open(player, listed=listed, language=(get_language() or "en")[:2])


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


def find_by_alias(alias: str, session: SessionBase) -> Room | None:
    """An alias can show on a stream, so it opens only for those who came in by the code."""
    return (
        Room.objects.defer("state")
        .filter(alias=alias, code__in=session.get(_KNOWN_KEY, []))
        .first()
    )


def remember(code: str, session: SessionBase) -> None:
    _note(session, _KNOWN_KEY, code)


def trust_screen(code: str, session: SessionBase) -> None:
    _note(session, _SCREENS_KEY, code)


def hosts(room: Room, player: Player | None) -> bool:
    return player is not None and room.host_id == player.pk


def may_project(room: Room, session: SessionBase, player: Player | None) -> bool:
    return hosts(room, player) or room.code in session.get(_SCREENS_KEY, ())


def _note(session: SessionBase, key: str, code: str) -> None:
    noted = session.get(key, [])
    if code not in noted:
        session[key] = [*noted, code][-_KNOWN_KEPT:]
