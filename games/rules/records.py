"""What a room hands over to be kept for good. Each is saved with the state that produced it."""

from dataclasses import dataclass
from hashlib import blake2b

from .base import SeatId
from .easel import Easel
from .mode import Keepsake
from .state import RoomState


@dataclass(frozen=True)
class Person:
    player: str
    name: str
    rank: int | None = None
    points: int = 0
    won: bool = False


@dataclass(eq=False)
class DrawingRecord:
    id: str
    title: str
    owner: SeatId
    lines: list[str]
    people: dict[SeatId, Person]
    """Everyone who may have drawn on it, or for a wall everyone who may see it."""
    wall: str | None
    kept: bool = False
    """Set by the archive, which keeps no blank page."""


@dataclass(eq=False)
class ScoreRecord:
    wall: str
    people: list[Person]


Record = DrawingRecord | ScoreRecord


def derived_id(state: RoomState, *parts: object) -> str:
    """The same for the same parts, and not to be guessed from the room's other ids."""
    return blake2b(repr(parts).encode(), key=state.secret.encode(), digest_size=8).hexdigest()


def drawing_record(
    state: RoomState, easel: Easel, keepsake: Keepsake, *, on_wall: bool
) -> DrawingRecord:
    canvas, owner, title = keepsake.canvas, keepsake.seat, keepsake.title
    lines = list(easel.lines(canvas))
    people = {
        seat.id: Person(seat.player, seat.name)
        for seat in state.roster.known().values()
        if seat.id in state.witnesses or not on_wall
    }
    key = derived_id(state, canvas, owner, len(lines))
    return DrawingRecord(key, title, owner, lines, people, state.wall if on_wall else None)


def score_record(state: RoomState) -> ScoreRecord:
    known = state.roster.known()
    people = {s: Person(known[s].player, known[s].name) for s in state.witnesses & known.keys()}
    if result := state.result:
        for row in result.standings:
            won = row.rank == 1 and row.score > 0 and not result.abandoned
            people[row.seat] = Person(known[row.seat].player, row.name, row.rank, row.score, won)
    return ScoreRecord(state.wall, list(people.values()))
