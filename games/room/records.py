"""What a room hands over to be kept for good. Each is saved with the state that produced it."""

from dataclasses import dataclass

from gallery.drawing.snapshot import Snapshot

from ..rules.base import SeatId
from ..rules.canvases import Canvases
from ..rules.context import KeepDrawing
from ..rules.roster import Seat
from .sight import readable
from .state import RoomState

_LINES_OF_EVIDENCE = 20


@dataclass(frozen=True)
class Attendance:
    player: str
    name: str
    rank: int | None = None
    points: int = 0
    won: bool = False


@dataclass(eq=False)
class DrawingRecord:
    id: str
    title: str
    artist: SeatId
    picture: Snapshot
    people: dict[SeatId, Attendance]
    """Everyone who may have drawn on it, or for a wall everyone who may see it."""
    wall: str | None
    address: str = ""
    """Where its artist connects from, whose daily quota it counts against."""
    # The archive says what became of it.
    kept: bool = False
    over_quota: bool = False


@dataclass(eq=False)
class ScoreRecord:
    wall: str
    people: list[Attendance]


@dataclass(eq=False)
class WallRemoval:
    """Takes a player, and their drawings, off a wall."""

    wall: str
    player: str


@dataclass(eq=False)
class ReportRecord:
    id: str
    reporter: str
    about: Attendance
    evidence: list[str]


Record = DrawingRecord | ScoreRecord | WallRemoval | ReportRecord


def drawing_record(state: RoomState, canvases: Canvases, keep: KeepDrawing) -> DrawingRecord:
    people = {
        seat.id: Attendance(seat.player, seat.name)
        for seat in state.roster.known().values()
        if seat.id in state.witnesses or not keep.on_wall
    }
    drawing = canvases.drawings[keep.canvas]
    key = state.derived_id(keep.canvas, keep.artist, len(drawing.entries))
    wall = state.wall if keep.on_wall else None
    return DrawingRecord(key, keep.title, keep.artist, drawing.snapshot(), people, wall)


def score_record(state: RoomState) -> ScoreRecord:
    """It opens the wall to all who were there, whether or not the game had scores."""
    known = state.roster.known()
    people = {s: Attendance(known[s].player, known[s].name) for s in state.witnesses & known.keys()}
    if result := state.result:
        for row in (row for row in result.standings if row.seat in known):
            player = known[row.seat].player
            people[row.seat] = Attendance(
                player, row.name, row.rank, row.score, result.has_won(row)
            )
    return ScoreRecord(state.wall, list(people.values()))


def report_record(state: RoomState, reporter: Seat, about: Seat) -> ReportRecord:
    lines = (each.line for each in state.chat.history if readable(each, reporter.id))
    evidence = [line.text for line in lines if line.typed and line.seat == about.id]
    return ReportRecord(
        state.derived_id("report", reporter.id, about.id),
        reporter.player,
        Attendance(about.player, about.name),
        evidence[-_LINES_OF_EVIDENCE:],
    )
