"""The chat: its lines, and who may read each."""

from enum import StrEnum, auto

from msgspec import Struct

from accounts.text import one_line

from .base import Reason, SeatId, require
from .roster import Seat

MAX_LENGTH = 200
_LINES_KEPT = 200


class Kind(StrEnum):
    # What people typed.
    CHAT = auto()
    INSIDER = auto()
    CLOSE = auto()
    WITHHELD = auto()
    UNHEARD = auto()
    BLOCKED = auto()
    # What the room announces. Browsers put these into words.
    JOINED = auto()
    LEFT = auto()
    HOSTING = auto()
    HOST_DROPPED = auto()
    DRAWER_DROPPED = auto()
    BACK = auto()
    TOO_FEW_PLAYERS = auto()
    GAME_ENDED = auto()
    NEW_PAGE = auto()
    SAVED = auto()
    NOT_KEPT = auto()
    GAME_BROKE = auto()
    REMOVED = auto()
    KICK_VOTE = auto()
    REPORTED = auto()


TYPED = frozenset({Kind.CHAT, Kind.INSIDER, Kind.CLOSE, Kind.WITHHELD, Kind.UNHEARD, Kind.BLOCKED})


class Line(Struct, frozen=True, omit_defaults=True):
    kind: str
    """A `Kind`, or one of a mode's own notices."""
    seat: SeatId | None = None
    name: str = ""
    avatar: int = 0
    text: str = ""


class Said(Struct, frozen=True):
    line: Line
    audience: frozenset[SeatId] | None = None
    """None means everyone, later arrivals too."""

    def reaches(self, seat: SeatId) -> bool:
        return self.audience is None or seat in self.audience


def said(kind: StrEnum, seat: Seat, text: str = "", *, to: frozenset[SeatId] | None = None) -> Said:
    return Said(Line(kind, seat.id, seat.name, seat.avatar, text), to)


def clean(text: str) -> str:
    require(len(text) <= MAX_LENGTH, Reason.TOO_LONG)
    return one_line(text)


class Chat(Struct):
    history: list[Said] = []

    def add(self, message: Said) -> None:
        self.history.append(message)
        del self.history[:-_LINES_KEPT]

    def forget(self, seat: SeatId) -> None:
        self.history = [message for message in self.history if message.line.seat != seat]

    def read_by(self, seat: SeatId) -> list[Line]:
        return [message.line for message in self.history if message.reaches(seat)]
