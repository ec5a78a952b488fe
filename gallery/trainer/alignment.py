"""Lays a copy over its motif, wherever and however large it was drawn."""

from collections.abc import Sequence
from functools import reduce
from math import hypot, sqrt
from operator import or_

from .ink import Sample
from .target import Fit, Target

# A copy may be this much too wide or too tall for free. More would make one shape of another.
_STRETCH = 1.2
_PROBES = 60
_NUDGE = 0.05


def find_fit(target: Target, ink: Sequence[Sample]) -> Fit:
    ink = _without_slips(ink)
    probes = ink[:: len(ink) // _PROBES + 1]

    def merit(fit: Fit) -> int:
        sets = target.touched(probes, fit)
        return reduce(or_, sets).bit_count() * (len(sets) - sets.count(0))

    # The bounds suit a copy that lacks detail, the spread one with a line that runs long.
    fit = max(
        (_match(measure(ink), measure(target.samples)) for measure in (_spread, _bounds)),
        key=merit,
    )
    best, (x, y, _, _), shift = merit(fit), _bounds(target.samples), target.reach / 2
    for move in ((1, shift, 0), (1, 0, shift), (1 + _NUDGE, 0, 0)):
        for zoom, dx, dy in (move, (1 / move[0], -move[1], -move[2])):
            nudged = Fit(
                fit.scale_x * zoom,
                fit.scale_y * zoom,
                x + (fit.shift_x - x) * zoom + dx,
                y + (fit.shift_y - y) * zoom + dy,
            )
            # Only for a clear gain, since the probes are few.
            if (found := merit(nudged)) > 1.03 * best:
                fit, best = nudged, found
                break
    return fit


def _without_slips(ink: Sequence[Sample]) -> list[Sample]:
    """A little ink far from the rest has no say in where the drawing is."""
    x, y, _, _ = _spread(ink)
    distances = [hypot(found[0] - x, found[1] - y) for found in ink]
    limit = 1.6 * sorted(distances)[len(ink) * 85 // 100]
    return [found for found, distance in zip(ink, distances, strict=True) if distance <= limit]


_Extent = tuple[float, float, float, float]
"""A centre, and a size along each axis."""


def _spread(samples: Sequence[Sample]) -> _Extent:
    xs, ys = [found[0] for found in samples], [found[1] for found in samples]
    x, y, root = sum(xs) / len(xs), sum(ys) / len(ys), sqrt(len(xs))
    return x, y, hypot(*[v - x for v in xs]) / root, hypot(*[v - y for v in ys]) / root


def _bounds(samples: Sequence[Sample]) -> _Extent:
    xs, ys = [found[0] for found in samples], [found[1] for found in samples]
    left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
    return (left + right) / 2, (top + bottom) / 2, right - left, bottom - top


def _match(drawn: _Extent, wanted: _Extent) -> Fit:
    x, y, width, height = drawn
    to_x, to_y, to_width, to_height = wanted
    width, height = max(width, 1), max(height, 1)
    stretch = min(max(to_width * height / (width * max(to_height, 1)), 1 / _STRETCH), _STRETCH)
    scale_y = hypot(to_width, to_height) / hypot(width * stretch, height)
    scale_x = scale_y * stretch
    return Fit(scale_x, scale_y, to_x - x * scale_x, to_y - y * scale_y)
