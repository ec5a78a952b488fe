"""Drawings for tests."""

import math

import msgspec

from gallery.drawing.picture import checked, encode

SPIRAL = [
    round(v)
    for n in range(160)
    for v in (1200 + n * 1.6 * math.cos(n / 5), 330 + n * 1.6 * math.sin(n / 5))
]

# Each kind of mark: a fill with a hole, dots, sharp and gentle turns, flat shapes and erasing.
SAMPLER_MARKS = [
    ["fill", "#ffd92e", [[100, 100, 800, 100, 800, 700, 100, 700], [300, 300, 600, 300, 450, 550]]],
    ["stroke", "#000000", 64, [1400, 1000]],
    ["stroke", "#e5332a", 28, [1250, 1000, 1250, 1000]],
    ["stroke", "#2360e0", 12, SPIRAL],
    ["stroke", "#1e9447", 28, [100, 1100, 250, 800, 400, 1100, 700, 1000, 900, 800, 1000, 500]],
    ["shape", "ellipse", "#8a42d6", 28, [1100, 900, 700, 1150]],
    ["shape", "rectangle", "#000000", 6, [1550, 1150, 1150, 850]],
    ["shape", "ellipse", "#ff8a1f", 12, [900, 700, 1500, 700]],
    ["shape", "line", "#6b3e1e", 12, [-200, -100, 900, 750]],
    ["stroke", "#ffffff", 56, [50, 650, 700, 150]],
]
SAMPLER = [[n * 500, n * 500 + 300, mark] for n, mark in enumerate(SAMPLER_MARKS)]
DOT = [[0, 0, ["stroke", "#000000", 64, [800, 600]]]]


def picture(marks=SAMPLER):
    return encode(checked(msgspec.to_builtins(marks)))
