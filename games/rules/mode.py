"""What a game mode is given, and what it provides."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

from .base import CanvasId, Millis, Reason, Refusal, SeatId
from .chat import Kind, Said, said
from .library import Library
from .roster import Roster, Seat

ShelfKey = Annotated[str, Meta(pattern=r"\A[a-zA-Z0-9]{0,16}\Z")]
"""Names a word list or a pack: a built-in one, or one in the database."""


class Command(Struct, tag_field="t", forbid_unknown_fields=True):
    metered: ClassVar[bool] = True
    """Whether it is a person's doing, and so limited to a person's speed."""


class PhaseCommand(Command):
    """Holds only in the phase that its sender saw, so a stale click does nothing."""

    token: int


@dataclass(frozen=True, slots=True)
class Context:
    now: Millis
    """Game time, which stands still while the game waits for players."""
    rng: Random
    roster: Roster
    library: Library
    paused: bool
    has_ink: Callable[[CanvasId], bool]
    dealt: set[str]
    """What this room has dealt already, in earlier games too."""
    new_id: Callable[[], int]
    """For tokens and canvases. No id is used twice in a room."""


class Countdown(Struct, frozen=True):
    ends: Millis
    length: Millis


class Highlight(Struct, frozen=True):
    """A winning sentence, for the podium. An empty name is the house."""

    prompt: str
    answers: list[str]
    name: str
    drawings: list[CanvasId | None] = []
    """For each answer that was drawn and not written, its canvas."""


def drawings_of(highlights: list[Highlight]) -> list[CanvasId]:
    return [canvas for each in highlights for canvas in each.drawings if canvas is not None]


@dataclass(frozen=True)
class Keepsake:
    """A canvas to keep in somebody's drawings."""

    canvas: CanvasId
    seat: SeatId
    title: str = ""
    on_wall: bool = True


@dataclass(frozen=True)
class Anonymize:
    """Copies a canvas without who drew it, or when."""

    source: CanvasId
    copy: CanvasId


@dataclass(frozen=True)
class Complaint:
    reporter: SeatId
    about: SeatId


Outcome = list[Said | Keepsake | Anonymize | Complaint]


class Mode(Struct, tag_field="mode", kw_only=True):
    """A running game: a state machine that the room drives, and saves as JSON.

    Methods validate, then mutate. A mode overrides those that it needs.
    """

    drop_in: ClassVar[bool] = False
    """Whether seats are given and freed during the game, as in the lobby."""
    shares_page: ClassVar[bool] = False

    token: int = 0
    over: bool = False
    scores: dict[SeatId, int] = {}
    highlights: list[Highlight] = []

    def view(self, viewer: SeatId) -> Struct | None:
        """All that `viewer` may know of the game. Secrets are kept here and nowhere else."""
        return None

    def handle(self, seat: Seat, command: Any, ctx: Context) -> Outcome:
        raise Refusal(Reason.NOT_NOW)

    def hear(self, seat: Seat, text: str, ctx: Context) -> Outcome:
        """Decides who may read a chat message. One that changes the game gets an announcement."""
        return [said(Kind.CHAT, seat, text)]

    def follow_roster(self, ctx: Context) -> Outcome:
        """Catches up with whoever has left or been gone too long. It runs after every step."""
        return []

    def deadline(self) -> Millis | None:
        """When `expire` is next due. Derived from the state, never held in a timer."""
        return None

    def expire(self, ctx: Context) -> Outcome:
        return []

    def skip(self, ctx: Context) -> Outcome:
        """The host wants to move on."""
        return []

    def is_decided(self) -> bool:
        """Whether only the last applause is left, so that leaving now abandons nothing."""
        return False

    def wind_up(self) -> Outcome:
        """The game is over, perhaps in the middle of a turn."""
        return []

    def countdown(self) -> Countdown | None:
        return None

    def drawer(self) -> SeatId | None:
        """Whom everybody else is waiting on."""
        return None

    def may_draw(self, seat: SeatId, canvas: CanvasId) -> bool:
        return False

    def canvases(self, viewer: SeatId | None) -> list[CanvasId]:
        """Those that the viewer may see, or with None all that the game still needs."""
        return []


class Settings(Struct, tag_field="mode", frozen=True, forbid_unknown_fields=True):
    """What the host chooses in the lobby. Everyone sees it."""

    min_players: ClassVar[int] = 2

    @classmethod
    def mode_name(cls) -> str:
        """Its tag. The mode's templates, style sheet and screen go by it too."""
        return str(cls.__struct_config__.tag)

    def spoken_language(self) -> str:
        """For the list of open rooms, if the game depends on one."""
        return ""

    def shelf_keys(self) -> tuple[str, ...]:
        """The lists and packs that must be in the library for a game to start."""
        return ()

    def new_game(self, ctx: Context) -> Mode:
        raise NotImplementedError


@dataclass(frozen=True)
class Registration:
    """All that the room needs to know of a mode."""

    settings: type[Settings]
    game: type[Mode]
    commands: tuple[type[Command], ...] = ()
    codes: tuple[type[StrEnum], ...] = ()
    """Its own notices and refusals, which its screen puts into words."""
