"""What a room hands over to be kept for good. Each is saved with the state that produced it."""

from dataclasses import dataclass

from gallery.drawing.snapshot import Snapshot

from .base import SeatId
from .chat import Kind
from .easel import Easel
from .mode import Complaint, Keepsake
from .results import Result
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
    picture: Snapshot
    people: dict[SeatId, Person]
    """Everyone who may have drawn on it, or for a wall everyone who may see it."""
    wall: str | None
    address: str = ""
    """Where its owner connects from, whose daily quota it counts against."""
    # The archive says what became of it.
    kept: bool = False
    over_quota: bool = False


@dataclass(eq=False)
class ScoreRecord:
    wall: str
    people: list[Person]


@dataclass(eq=False)
class ComplaintRecord:
    id: str
    reporter: str
    about: Person
    evidence: list[str]


Record = DrawingRecord | ScoreRecord | ComplaintRecord


def drawing_record(state: RoomState, easel: Easel, keepsake: Keepsake) -> DrawingRecord:
    people = {
        seat.id: Person(seat.player, seat.name)
        for seat in state.roster.known().values()
        if seat.id in state.witnesses or not keepsake.on_wall
    }
    key = state.derived_id(keepsake.canvas, keepsake.seat, len(easel.entries(keepsake.canvas)))
    wall = state.wall if keepsake.on_wall else None
    picture = easel.drawings[keepsake.canvas].snapshot()
    return DrawingRecord(key, keepsake.title, keepsake.seat, picture, people, wall)


def score_record(state: RoomState, result: Result) -> ScoreRecord:
    known = state.roster.known()
    people = {s: Person(known[s].player, known[s].name) for s in state.witnesses & known.keys()}
    for row in result.standings:
        player = known[row.seat].player
        people[row.seat] = Person(player, row.name, row.rank, row.score, result.has_won(row))
    return ScoreRecord(state.wall, list(people.values()))


def complaint_record(state: RoomState, complaint: Complaint) -> ComplaintRecord:
    reporter, about = (state.roster.seats[s] for s in (complaint.reporter, complaint.about))
    # Only what the reporter could read.
    evidence = [
        line.text
        for line in state.chat.read_by(reporter.id)
        if line.seat == about.id and line.kind in {Kind.CHAT, Kind.INSIDER}
    ]
    key = state.derived_id("report", reporter.id, about.id)
    return ComplaintRecord(key, reporter.player, Person(about.player, about.name), evidence[-20:])
