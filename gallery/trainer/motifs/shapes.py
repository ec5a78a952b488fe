"""The first tier: a stroke or two."""

from math import sin, tau
from random import Random

from .geometry import Lines, Sketch, box, circle, path, polar


def line(rng: Random) -> Lines:
    rise = rng.uniform(15, 35)
    yield [(0, rise), (100, -rise)]


def ring(rng: Random) -> Lines:
    yield circle(50, 50, 50)


def rectangle(rng: Random) -> Lines:
    yield box(0, 0, 100, rng.uniform(42, 54))


def triangle(rng: Random) -> Lines:
    yield from path(f"M{rng.uniform(42, 58)} 0 0 88 100 88 Z")


def cross(rng: Random) -> Lines:
    height = rng.uniform(44, 56)
    yield from path(f"M50 0 50 100 M0 {height} 100 {height}")


def zigzag(rng: Random) -> Lines:
    count = rng.randint(5, 7)
    yield [(100 * i / count, 42 * (i % 2)) for i in range(count + 1)]


def wave(rng: Random) -> Lines:
    height = rng.uniform(8, 11)
    yield [(x, height * sin(2 * tau * x / 100)) for x in range(101)]


def spiral(rng: Random) -> Lines:
    end = rng.randint(850, 1000)
    yield [polar(50, 50, 4 + 46 * angle / end, angle) for angle in range(0, end, 5)]


def star(rng: Random) -> Lines:
    inner = rng.uniform(19, 22)
    yield [polar(50, 50, inner if i % 2 else 50, 36 * i) for i in range(11)]


def heart(rng: Random) -> Lines:
    dip = rng.uniform(28, 34)
    yield from path(f"M50 {dip} C36 -8 -42 18 50 92 C142 18 64 -8 50 {dip}")


def moon(rng: Random) -> Lines:
    hollow = rng.uniform(22, 30)
    yield from path(f"M70 2 C-12 0 -12 100 70 98 C{hollow} 80 {hollow} 20 70 2")


def arrow(rng: Random) -> Lines:
    neck = rng.uniform(58, 66)
    yield from path(f"M0 41 {neck} 41 {neck} 20 100 50 {neck} 80 {neck} 59 0 59 Z")


SKETCHES: dict[str, Sketch] = {
    "line": line,
    "circle": ring,
    **{f.__name__: f for f in (rectangle, triangle, cross, zigzag, wave, spiral)},
    **{f.__name__: f for f in (star, heart, moon, arrow)},
}
