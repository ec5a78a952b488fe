"""A room's canvases, and the strokes in progress on them.

A pen is one socket. It has at most one stroke in progress, which takes its
place in the drawing when the pen lifts.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from msgspec import Struct

from gallery.drawing.log import Drawing, decode_entry
from gallery.drawing.marks import (
    MAX_MARK_POINTS,
    Color,
    Entry,
    Mark,
    Points,
    Size,
    Stroke,
    count_points,
)
from gallery.drawing.picture import standing

from .base import CanvasId, Millis, Reason, Refusal, SeatId, require

PenId = int


class _Ink(Struct, array_like=True, forbid_unknown_fields=True):
    """Ink is most of the traffic, so it travels as arrays."""


class PenDown(_Ink, tag="down"):
    canvas: CanvasId
    color: Color
    size: Size
    points: Points

    def __post_init__(self) -> None:
        count_points(self.points)


class PenMove(_Ink, tag="move"):
    points: Points

    def __post_init__(self) -> None:
        count_points(self.points)


class PenUp(_Ink, tag="up"):
    pass


class Put(_Ink, tag="put"):
    """A mark that is made in one go."""

    canvas: CanvasId
    mark: Mark


InkCommand = PenDown | PenMove | PenUp | Put


@dataclass(slots=True)
class WetStroke:
    canvas: CanvasId
    pen: PenId
    author: SeatId
    started: Millis
    stroke: Stroke


@dataclass(slots=True)
class Grew:
    canvas: CanvasId
    pen: PenId
    points: Points


@dataclass(slots=True)
class Dried:
    canvas: CanvasId
    pen: PenId
    entry: Entry
    was_wet: bool
    """Whether viewers have the points already, from watching the stroke grow."""


InkEffect = WetStroke | Grew | Dried


class Easel:
    def __init__(self, drawings: dict[CanvasId, Drawing] | None = None) -> None:
        self.drawings = defaultdict(Drawing, drawings or {})
        self.wet: dict[PenId, WetStroke] = {}

    def lines(self, canvas: CanvasId) -> list[str]:
        return self.drawings[canvas].lines if canvas in self.drawings else []

    def start(self, author: SeatId, pen: PenId, down: PenDown, now: Millis) -> WetStroke:
        require(self._has_room(down.canvas, count_points(down.points)), Reason.PAGE_FULL)
        stroke = Stroke(down.color, down.size, list(down.points))
        self.wet[pen] = WetStroke(down.canvas, pen, author, now, stroke)
        return WetStroke(down.canvas, pen, author, now, Stroke(down.color, down.size, down.points))

    def extend(self, pen: PenId, points: Points) -> Grew:
        wet = self.wet.get(pen)
        if wet is None:
            raise Refusal(Reason.NO_STROKE)
        added = count_points(points)
        require(wet.stroke.point_count() + added <= MAX_MARK_POINTS, Reason.TOO_LONG)
        require(self._has_room(wet.canvas, added), Reason.PAGE_FULL)
        wet.stroke.points += points
        return Grew(wet.canvas, pen, points)

    def finish(self, pen: PenId, now: Millis) -> Dried:
        wet = self.wet.pop(pen)
        entry = Entry(wet.author, wet.started, now, wet.stroke)
        self.drawings[wet.canvas].append(entry)
        return Dried(wet.canvas, pen, entry, was_wet=True)

    def put(self, author: SeatId, pen: PenId, put: Put, now: Millis) -> Dried:
        drawing = self.drawings[put.canvas]
        require(drawing.would_change(author, put.mark), Reason.NOTHING_TO_UNDO)
        require(self._has_room(put.canvas, put.mark.point_count()), Reason.PAGE_FULL)
        entry = Entry(author, now, now, put.mark)
        drawing.append(entry)
        return Dried(put.canvas, pen, entry, was_wet=False)

    def anonymize(self, source: CanvasId, copy: CanvasId) -> None:
        for entry in standing(map(decode_entry, self.lines(source))):
            self.drawings[copy].append(Entry(0, 0, 0, entry.mark))

    def keep_only(self, canvases: Collection[CanvasId]) -> None:
        for canvas in self.drawings.keys() - canvases:
            del self.drawings[canvas]

    def _has_room(self, canvas: CanvasId, points: int) -> bool:
        for wet in self.wet.values():
            if wet.canvas == canvas:
                points += wet.stroke.point_count()
        return self.drawings[canvas].has_room(points)
