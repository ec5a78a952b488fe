"""What a drawing is made of. Marks travel and are stored as JSON arrays."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

WIDTH = 1600
HEIGHT = 1200
JOIN = 150
"""Where pages are stacked, so much of each one's top lies under the page above."""
PAPER = "#ffffff"
# A pen may leave the page and come back without tracing its edge.
MARGIN = 200
# Keeps any one mark, as JSON, inside a 64 KB frame.
MAX_MARK_POINTS = 5_000
MAX_POINTS = 500_000
MAX_ENTRIES = 50_000

Color = Annotated[str, Meta(pattern=r"\A#[0-9a-f]{6}\Z")]
Size = Annotated[int, Meta(ge=1, le=200)]
Coordinate = Annotated[int, Meta(ge=-MARGIN, le=WIDTH + MARGIN)]
Points = Annotated[list[Coordinate], Meta(min_length=2, max_length=2 * MAX_MARK_POINTS)]
"""Flat pairs: x0, y0, x1, y1, ..."""


def count_points(points: Points) -> int:
    count, leftover = divmod(len(points), 2)
    if leftover:
        raise ValueError("points come in x, y pairs")
    return count


class _Mark(Struct, array_like=True, forbid_unknown_fields=True):
    def __post_init__(self) -> None:
        if self.point_count() > MAX_MARK_POINTS:
            raise ValueError(f"a mark has at most {MAX_MARK_POINTS} points")

    def point_count(self) -> int:
        return 0


class Stroke(_Mark, tag="stroke"):
    """A freehand line. The eraser is a stroke in the paper's white."""

    color: Color
    size: Size
    points: Points

    def point_count(self) -> int:
        return count_points(self.points)


class Shape(_Mark, tag="shape"):
    kind: Literal["line", "rectangle", "ellipse"]
    color: Color
    size: Size
    corners: tuple[Coordinate, Coordinate, Coordinate, Coordinate]

    def point_count(self) -> int:
        return 2


class Fill(_Mark, tag="fill"):
    """A filled region as even-odd rings, so that no viewer has to read pixels."""

    color: Color
    rings: Annotated[list[Points], Meta(min_length=1)]

    def point_count(self) -> int:
        return sum(map(count_points, self.rings))


class Clear(_Mark, tag="clear"):
    """Hides all that came before it."""


class Remove(_Mark, tag="remove"):
    """Hides all of one author's marks that came before it."""

    author: int


class Undo(_Mark, tag="undo"):
    """Takes back its author's latest mark."""


class Redo(_Mark, tag="redo"):
    """Brings back what its author last undid."""


Mark = Stroke | Shape | Fill | Clear | Remove | Undo | Redo
MarkId = Annotated[int, Meta(ge=0, lt=2**32)]
"""Chosen by its author's browser, which by that knows it again. 0 is none."""


class Entry(Struct, array_like=True):
    """A mark in the log. Times are the server's, in milliseconds."""

    author: int
    started: int
    ended: int
    mark: Mark
    id: MarkId = 0


class EncodedEntry(Struct, array_like=True, frozen=True, gc=False):
    """An `Entry` whose mark stays JSON, which is how it is sent, copied and stored."""

    author: int
    started: int
    ended: int
    mark: Raw
    id: MarkId = 0
