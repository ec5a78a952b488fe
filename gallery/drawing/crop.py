"""The bottom of a page, cut from its marks, so that the rest need not be sent."""

import math
from collections.abc import Iterator
from itertools import chain, pairwise

from .marks import HEIGHT, JOIN, MAX_MARK_POINTS, Fill, Mark, Shape, Stroke

Point = tuple[int, int]

_TOP = HEIGHT - JOIN
_POINTS_ROUND_AN_ELLIPSE = 72


def bottom_strip(mark: Mark) -> list[Stroke | Fill]:
    """What shows of the mark in the page's last `JOIN` rows, moved to the top of a page."""
    if isinstance(mark, Fill):
        rings = [cut for ring in mark.rings if (cut := _moved(_ring_below(_pairs(ring))))]
        fits = 0 < sum(map(len, rings)) <= 2 * MAX_MARK_POINTS
        return [Fill(mark.color, rings)] if fits else []
    if isinstance(mark, Stroke) and max(mark.points[1::2]) < _TOP - mark.size:
        return []
    if isinstance(mark, Stroke | Shape):
        line = _pairs(mark.points) if isinstance(mark, Stroke) else _outline(mark)
        runs = _runs_below(line, _TOP - mark.size // 2)
        return [Stroke(mark.color, mark.size, _moved(run)) for run in runs]
    return []


def _runs_below(line: list[Point], top: int) -> Iterator[list[Point]]:
    run = [line[0]] if line[0][1] >= top else []
    for start, end in pairwise(line):
        run += _step_below(start, end, top)
        if run and end[1] < top:
            yield run
            run = []
    if run:
        yield run


def _ring_below(ring: list[Point]) -> list[Point]:
    steps = pairwise([*ring, ring[0]])
    return [point for start, end in steps for point in _step_below(start, end, _TOP)]


def _step_below(start: Point, end: Point, top: int) -> Iterator[Point]:
    """Where the step crosses the line, and where it ends if that is below."""
    (x0, y0), (x1, y1) = start, end
    if (y0 >= top) != (y1 >= top):
        yield round(x0 + (x1 - x0) * (top - y0) / (y1 - y0)), top
    if y1 >= top:
        yield end


def _outline(shape: Shape) -> list[Point]:
    x0, y0, x1, y1 = shape.corners
    if shape.kind == "line":
        return [(x0, y0), (x1, y1)]
    if shape.kind == "rectangle":
        return [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]
    turns = (math.tau * n / _POINTS_ROUND_AN_ELLIPSE for n in range(_POINTS_ROUND_AN_ELLIPSE + 1))
    return [
        (
            round((x0 + x1 + (x1 - x0) * math.cos(turn)) / 2),
            round((y0 + y1 + (y1 - y0) * math.sin(turn)) / 2),
        )
        for turn in turns
    ]


def _pairs(points: list[int]) -> list[Point]:
    return list(zip(points[::2], points[1::2], strict=True))


def _moved(points: list[Point]) -> list[int]:
    return list(chain.from_iterable((x, y - _TOP) for x, y in points))
