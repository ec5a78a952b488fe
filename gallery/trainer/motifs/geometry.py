"""What motifs are sketched with. A sketch is about 100 units across, with y pointing down."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from math import cos, radians, sin
from random import Random

Point = tuple[float, float]
Line = list[Point]
Lines = Iterator[Line]
Sketch = Callable[[Random], Lines]

_CURVE_STEPS = 16


def path(text: str) -> Lines:
    """SVG's absolute M, L, Q, C and Z, with one curve to a letter."""
    line: Line = []
    for command, arguments in re.findall(r"([MLQCZ])([^MLQCZ]*)", text):
        numbers = [float(number) for number in arguments.split()]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            if line:
                yield line
            line = points
        elif command == "L":
            line += points
        elif command == "Z":
            line.append(line[0])
        else:
            controls = [line[-1], *points]
            line += [_bezier(controls, (i + 1) / _CURVE_STEPS) for i in range(_CURVE_STEPS)]
    yield line


def _bezier(controls: Line, t: float) -> Point:
    while len(controls) > 1:
        controls = [
            (x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for (x0, y0), (x1, y1) in pairwise(controls)
        ]
    return controls[0]


def both(text: str) -> Lines:
    """Each line of a path, followed by its reflection in x = 50."""
    for line in path(text):
        yield line
        yield [(100 - x, y) for x, y in line]


def polar(x: float, y: float, radius: float, degrees: float) -> Point:
    """Clockwise from twelve o'clock."""
    return x + radius * sin(radians(degrees)), y - radius * cos(radians(degrees))


def oval(x: float, y: float, radius_x: float, radius_y: float) -> Line:
    unit = (polar(0, 0, 1, -degrees) for degrees in range(0, 361, 6))
    return [(x + radius_x * u, y + radius_y * v) for u, v in unit]


def circle(x: float, y: float, radius: float) -> Line:
    return oval(x, y, radius, radius)


def dot(x: float, y: float) -> Line:
    return circle(x, y, 1.1)


def box(x0: float, y0: float, x1: float, y1: float) -> Line:
    return [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)]


def rays(x: float, y: float, inner: float, outer: float, count: int) -> Lines:
    for i in range(count):
        yield [polar(x, y, inner, 360 * i / count), polar(x, y, outer, 360 * i / count)]


def scallops(x: float, y: float, radius: float, depth: float, count: int) -> Line:
    """A ring of round lobes."""
    angles = (360 * i / (16 * count) for i in range(16 * count + 1))
    return [polar(x, y, radius + depth * abs(sin(radians(a * count / 2))), a) for a in angles]
