"""What a game mode is given, and what it must provide."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol

from msgspec import Struct

from .base import CanvasId, Millis, SeatId
from .chat import Said
from .roster import Roster, Seat
from .words import WordLists


class Command(Struct, tag_field="t", forbid_unknown_fields=True):
    pass


class PhaseCommand(Command):
    """Holds only in the phase that its sender saw, so a stale click does nothing."""

    token: int


@dataclass(frozen=True, slots=True)
class Context:
    now: Millis
    """Game time, which stands still while the game waits for players."""
    rng: Random
    roster: Roster
    word_lists: WordLists
    dealt: set[str]
    """What this room has dealt already, in earlier games too."""
    new_id: Callable[[], int]
    """For tokens and canvases. No id is used twice in a room."""


class Countdown(Struct, frozen=True):
    ends: Millis
    length: Millis


class Exhibit(Struct, frozen=True):
    """A drawing on the wall behind the podium."""

    canvas: CanvasId
    title: str
    artist: str


class Mode(Protocol):
    """A running game: a state machine that the room drives, and saves as JSON.

    Methods validate, then mutate, and return what the chat should say.
    """

    token: int
    over: bool
    scores: dict[SeatId, int]
    wall: list[Exhibit]

    def begin(self, ctx: Context) -> list[Said]: ...

    def handle(self, seat: Seat, command: Any, ctx: Context) -> list[Said]: ...

    def hear(self, seat: Seat, text: str, ctx: Context) -> list[Said]:
        """Takes a chat message, and decides who may read it."""

    def follow_roster(self, ctx: Context) -> list[Said]:
        """Catches up with whoever has left or been gone too long."""

    def deadline(self) -> Millis:
        """When `expire` is next due. Derived from the state, never held in a timer."""

    def expire(self, ctx: Context) -> list[Said]: ...

    def countdown(self) -> Countdown: ...

    def drawer(self) -> SeatId | None:
        """Whom everybody else is waiting on."""

    def may_draw(self, seat: SeatId, canvas: CanvasId) -> bool: ...

    def canvases(self, viewer: SeatId) -> list[CanvasId]: ...

    def view(self, viewer: SeatId) -> Struct:
        """All that `viewer` may know of the game. Secrets are kept here and nowhere else."""
