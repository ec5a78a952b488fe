"""An animation that every player's screen plays before the game goes on."""

from enum import IntFlag, auto

from msgspec import Struct

from ...base import Millis, SeatId

LONGEST_WAIT: Millis = 3_000


class Motion(IntFlag):
    DEAL = auto()
    GATHER = auto()
    FLIP = auto()
    CROWN = auto()
    SWEEP = auto()


class Barrier(Struct):
    motion: int
    awaited: set[SeatId]
    deadline: Millis
    """It is released then, whoever has yet to report."""
