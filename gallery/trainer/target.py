"""Which parts of a motif a bit of ink lies along."""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from operator import xor
from typing import NamedTuple

from .ink import ANY_HEADING, HEADINGS, STEP, Sample, sample

_GRAIN = 4
# In headings. A line that only crosses the motif doesn't follow it.
_SWAY = 2
_DIAGONAL = sqrt(0.5)


class Fit(NamedTuple):
    """Takes a point of the drawing to the motif: scale, then shift."""

    scale_x: float = 1
    scale_y: float = 1
    shift_x: float = 0
    shift_y: float = 0


class Target:
    """A motif's samples. A set of them is an int with a bit for each.

    Those within reach of a point are those near it along four axes: an octagon, found
    with four look-ups whatever the motif.
    """

    def __init__(self, strokes: Sequence[Sequence[int]], reach: float) -> None:
        self.strokes = [sample(stroke, STEP) for stroke in strokes]
        self.samples = samples = [found for stroke in self.strokes for found in stroke]
        self.reach = reach
        self._axes = (
            _bands([x for x, _, _, _ in samples], reach),
            _bands([y for _, y, _, _ in samples], reach),
            _bands([(x + y) * _DIAGONAL for x, y, _, _ in samples], reach),
            _bands([(x - y) * _DIAGONAL for x, y, _, _ in samples], reach),
        )
        self._along = [0] * HEADINGS + [(1 << len(samples)) - 1]
        for i, (_, _, came, went) in enumerate(samples):
            for heading in {came, went}:
                sway = HEADINGS if heading == ANY_HEADING else _SWAY
                for turn in range(-sway, sway + 1):
                    self._along[(heading + turn) % HEADINGS] |= 1 << i

    def touched(self, ink: Sequence[Sample], fit: Fit) -> list[int]:
        """For each sample of ink, the set of the motif's samples that it follows."""
        scale_x, scale_y, shift_x, shift_y = (value / _GRAIN for value in fit)
        across, down, falling, rising = (axis.get for axis in self._axes)
        along = self._along
        sets = []
        for ink_x, ink_y, came, went in ink:
            x, y = ink_x * scale_x + shift_x, ink_y * scale_y + shift_y
            near = across(x // 1, 0) & down(y // 1, 0) & (along[came] | along[went])
            if near:
                near &= falling((x + y) * _DIAGONAL // 1, 0) & rising((x - y) * _DIAGONAL // 1, 0)
            sets.append(near)
        return sets


def _bands(positions: list[float], reach: float) -> dict[float, int]:
    """For each grain along an axis, the set of positions within reach of it."""
    grains = round(reach / _GRAIN)
    first = min(positions) // _GRAIN - grains
    edges = [0] * (int(max(positions) // _GRAIN - first) + grains + 2)
    for i, position in enumerate(positions):
        middle = int(position // _GRAIN - first)
        edges[middle - grains] ^= 1 << i
        edges[middle + grains + 1] ^= 1 << i
    return {first + i: band for i, band in enumerate(accumulate(edges, xor))}
