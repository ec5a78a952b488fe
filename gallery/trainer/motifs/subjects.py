"""The third tier: creatures and machines of many parts."""

from random import Random

from .geometry import Lines, Sketch, both, box, circle, dot, oval, path, polar


def bicycle(rng: Random) -> Lines:
    radius = rng.uniform(18, 20)
    yield circle(18, 66, radius)
    yield circle(84, 66, radius)
    yield from path("M18 66 36 38 73 38 48 66 Z M48 66 33 30 M84 66 69 26 78 24 Q85 26 80 32")
    yield from path("M25 26 Q34 26 42 29 Q26 34 25 26")
    yield circle(48, 66, 4.5)
    x, y = polar(48, 66, 11, rng.uniform(140, 210))
    yield from path(f"M48 66 {x} {y} M{x - 4} {y} {x + 4} {y}")


def cat(rng: Random) -> Lines:
    yield from path("M28 20 27 0 41 11 Q50 8 59 11 L73 0 72 20 C84 56 16 56 28 20")
    yield from path("M37 45 C22 64 16 100 38 100 L62 100 C84 100 78 64 63 45")
    yield from both("M40 72 42 100 M36 33 14 29 M36 37 16 42")
    tip = rng.uniform(54, 64)
    yield from path(f"M50 78 50 100 M74 92 C104 94 82 {tip + 6} 100 {tip} M47 31 53 31 50 35 Z")
    yield from both("M50 35 Q47 42 43 38")
    yield oval(40, 24, 2, 3)
    yield oval(60, 24, 2, 3)


def car(rng: Random) -> Lines:
    roof = rng.uniform(22, 27)
    yield from path(f"M13 68 0 68 Q-2 48 14 47 Q22 {roof} 34 {roof} L58 {roof} Q66 {roof} 76 47")
    yield from path("M76 47 Q102 48 100 68 L87 68 M33 68 67 68")
    for x in (23, 77):
        yield circle(x, 68, 10)
        yield circle(x, 68, 3.5)
    yield from path(f"M14 47 76 47 M45 {roof} 45 68 M50 53 56 53")
    yield circle(93, 58, 2.5)


def sailboat(rng: Random) -> Lines:
    yield from path("M6 74 94 74 Q88 86 78 91 L22 91 Q12 86 6 74 M48 74 48 0 63 5 48 10")
    yield from path(f"M48 14 Q{rng.uniform(72, 84)} 34 86 67 L48 67 M42 20 12 67 42 67 Z")
    yield from path("M0 98 " + "".join(f"Q{x + 10} 106 {x + 20} 98" for x in range(0, 100, 20)))
    if rng.random() < 0.6:
        yield from path("M6 18 Q12 12 16 19 Q20 12 26 16")


def rocket(rng: Random) -> Lines:
    yield from path("M50 0 C30 18 30 50 38 76 L62 76 C70 50 70 18 50 0 M38 19 Q50 24 62 19")
    yield circle(50, 38, 7)
    yield from both(f"M34 52 Q16 62 {rng.uniform(16, 22)} 88 L37 73")
    flame = rng.uniform(100, 108)
    yield from path(f"M50 58 50 76 M42 76 Q36 90 50 {flame} Q64 90 58 76")


def butterfly(rng: Random) -> Lines:
    yield oval(50, 56, 4, 24)
    yield circle(50, 27, 5)
    yield from both("M46 46 C20 -10 -24 22 14 52 Q26 58 46 56 M24 56 C-4 84 34 108 46 66")
    yield from both("M48 22 Q46 8 38 6")
    spot = rng.uniform(6, 9)
    for side in (-1, 1):
        yield circle(50 + 30 * side, 35, spot)
        yield circle(50 + 22 * side, 73, spot - 3)


def snail(rng: Random) -> Lines:
    end = rng.randint(760, 900)
    # The shell's first turn keeps its radius, and so closes on itself.
    radii = ((a, 29 * min(1, (end + 200 - a) / (end - 160))) for a in range(0, end + 120, 6))
    yield [polar(60, 51, radius, 180 + a) for a, radius in radii]
    yield from path("M34 64 Q24 64 23 48 C22 32 0 32 1 50 Q2 88 28 88 L104 88 Q96 76 79 73")
    yield from path("M8 38 3 22 M16 38 21 22 M5 54 Q10 59 15 54")
    yield circle(2, 19, 3)
    yield circle(22, 19, 3)


def owl(rng: Random) -> Lines:
    yield from path("M24 2 Q50 16 76 2 Q76 24 80 42 C90 108 10 108 20 42 Q24 24 24 2")
    glance = rng.uniform(-3, 3)
    for x in (38, 62):
        yield circle(x, 29, 10)
        yield circle(x + glance, 29, 2.5)
    yield from path("M46 39 50 49 54 39 M42 60 Q46 67 50 60 Q54 67 58 60 M46 71 Q50 78 54 71")
    yield from both("M20 46 Q42 58 28 81 M42 91 42 99")
    yield from path("M0 97 100 95 M86 95 98 85")


def robot(rng: Random) -> Lines:
    yield box(34, 12, 66, 36)
    yield box(28, 41, 72, 76)
    yield from path("M50 12 50 5 M43 30 57 30")
    yield circle(50, 2, 3)
    yield circle(43, 21, 3)
    yield circle(57, 21, 3)
    yield from both("M45 36 45 41 M44 76 44 100 28 100 28 94 36 94 36 76")
    hand = rng.choice((-1, 1))
    yield from both(f"M28 50 12 52 8 {52 + 14 * hand}")
    wrist, tip = 52 + 11 * hand, 52 + 22 * hand
    yield from both(f"M3 {tip} C0 {wrist} 16 {wrist} 13 {tip}")
    yield box(39, 50, 61, 65)


def castle(rng: Random) -> Lines:
    roof = rng.uniform(8, 16)
    yield from both(f"M4 40 4 92 50 92 M24 40 24 92 M0 40 14 {roof} 28 40 Z M14 52 14 62")
    yield from path("M24 54 32 54 32 46 42 46 42 54 58 54 58 46 68 46 68 54 76 54")
    yield from path("M40 92 40 76 C40 62 60 62 60 76 L60 92")
    for x in (14, 86)[: rng.randint(1, 2)]:
        yield from path(f"M{x} {roof} {x} {roof - 13} {x + 12} {roof - 9} {x} {roof - 5}")


def turtle(rng: Random) -> Lines:
    yield from path("M22 62 C24 12 90 12 92 62 Q57 70 22 62 M24 50 C20 28 -4 32 -2 47 Q2 58 22 60")
    step = rng.uniform(-4, 2)
    for x in (32, 69):
        yield from path(f"M{x} 65 {x + step} 77 Q{x + step + 6} 81 {x + step + 13} 77 L{x + 12} 65")
    yield from path("M92 56 102 62 92 62 M48 36 66 36 72 46 66 56 48 56 42 46 Z")
    yield from path("M48 36 43 28 M66 36 71 28 M72 46 89 46 M42 46 25 46 M48 56 44 65 M66 56 70 65")
    yield dot(7, 43)
    yield from path("M0 50 Q6 53 11 49")


def octopus(rng: Random) -> Lines:
    yield from path("M30 50 C6 -14 94 -14 70 50")
    curl = rng.uniform(42, 50)
    yield from both(f"M30 50 Q14 66 2 {curl} C-2 68 20 74 34 60 Q28 84 8 84 C24 98 40 82 43 64")
    yield from both("M43 64 Q46 86 34 102 Q52 96 50 65")
    yield circle(41, 29, 3.5)
    yield circle(59, 29, 3.5)
    yield from path("M42 41 Q50 50 58 41")


SKETCHES: dict[str, Sketch] = {
    **{f.__name__: f for f in (bicycle, cat, car, sailboat, rocket, butterfly)},
    **{f.__name__: f for f in (snail, owl, robot, castle, turtle, octopus)},
}
