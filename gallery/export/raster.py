"""Marks as pixels, in bounded time.

The renderer's time follows the length of the outlines that it scans, and a legal drawing can
have many times as much as any real one. Such a tangle is drawn coarsely and enlarged.
"""

import io
from collections.abc import Sequence
from operator import gt, ne, sub
from typing import NamedTuple

import resvg_py
from PIL import Image

from ..drawing.marks import HEIGHT, WIDTH, Fill, Shape, Stroke
from . import svg

# In rows of pixels. A full page of quick strokes with a wide pen comes to nearly this.
MOST_WORK = 35_000_000
# The renderer goes row by row, so moving sideways costs it far less.
_SIDEWAYS = 1 / 8


def work(mark: Stroke | Shape | Fill) -> float:
    """How many rows the mark's outline crosses at full size."""
    if isinstance(mark, Fill):
        return sum(_length([*ring, *ring[:2]]) for ring in mark.rings)
    if isinstance(mark, Stroke):
        return 2 * (_length(mark.points) + mark.size) + _turns(mark.points) * mark.size / 2
    return 2 * (_length(mark.corners) * (1 if mark.kind == "line" else 2) + mark.size)


def _length(points: Sequence[int]) -> float:
    steps = list(map(abs, map(sub, points[2:], points)))
    return sum(steps[1::2]) + sum(steps[::2]) * _SIDEWAYS


def _turns(points: Sequence[int]) -> int:
    """How often the pen doubles back on either axis. Each time adds an arc to its outline."""
    rising = list(map(gt, points[2:], points))
    return sum(map(ne, rising[2:], rising))


class Raster(NamedTuple):
    width: int
    coarse_width: int | None = None

    @classmethod
    def affording(cls, total_work: float, width: int) -> "Raster":
        if total_work * width <= MOST_WORK * WIDTH:
            return cls(width)
        return cls(width, max(16, int(WIDTH * MOST_WORK / total_work)))

    def png(self, marks: Sequence[Stroke | Shape | Fill], *, paper: bool = True) -> bytes:
        drawn = resvg_py.svg_to_bytes(
            svg_string=svg.document(marks, paper=paper),
            width=self.coarse_width or self.width,
            # Smooth edges take four passes over each row.
            shape_rendering="optimize_speed" if self.coarse_width else "geometric_precision",
            skip_system_fonts=True,
        )
        if not self.coarse_width:
            return bytes(drawn)
        file, size = io.BytesIO(), (self.width, self.width * HEIGHT // WIDTH)
        Image.open(io.BytesIO(drawn)).resize(size, Image.Resampling.NEAREST).save(file, "PNG")
        return file.getvalue()
