"""The second tier: an outline and a few details."""

from random import Random

from .geometry import Lines, Sketch, both, box, circle, dot, oval, path, rays, scallops


def house(rng: Random) -> Lines:
    yield from path(f"M2 46 50 {rng.uniform(2, 8)} 98 46 Z M13 46 13 95 87 95 87 46")
    yield from path("M24 95 24 62 44 62 44 95")
    yield box(56, 58, 78, 80)
    yield from path("M67 58 67 80 M56 69 78 69 M69 21 69 8 80 8 80 30")
    yield dot(39, 80)
    if rng.random() < 0.5:
        yield circle(50, 30, 6)


def fish(rng: Random) -> Lines:
    tail = rng.uniform(16, 22)
    yield from path(f"M0 50 C16 18 54 20 78 50 L100 {50 - tail} Q92 50 100 {50 + tail} L78 50")
    yield from path("M78 50 C54 80 16 82 0 50 M24 30 Q35 50 24 70 M32 27 Q44 8 62 17 L57 33")
    yield from path("M40 73 Q47 86 58 83 L54 68 M40 50 53 43 Q57 51 53 58 Z")
    yield circle(15, 46, 2.5)
    for i in range(rng.randint(1, 3)):
        yield circle(-3 + 2 * i, 36 - 9 * i, 2 + 0.7 * i)


def sun(rng: Random) -> Lines:
    yield circle(50, 50, 24)
    yield from rays(50, 50, 31, 52, rng.randint(10, 13))
    yield dot(42, 45)
    yield dot(58, 45)
    yield from path("M38 56 Q50 69 62 56")


def flower(rng: Random) -> Lines:
    yield circle(50, 28, 8)
    yield scallops(50, 28, 16, 12, rng.choice((5, 7)))
    yield from path("M50 56 Q48 72 50 104 M49 90 Q52 68 78 68 Q74 90 49 90")
    if rng.random() < 0.7:
        yield from path("M49 82 Q44 62 22 63 Q26 82 49 82")


def umbrella(rng: Random) -> Lines:
    yield from path("M0 48 C6 -6 94 -6 100 48 Q84 36 68 48 Q50 36 32 48 Q16 36 0 48")
    yield from both("M50 8 Q34 20 32 48")
    hook = rng.uniform(30, 36)
    yield from path(f"M50 42 50 90 C50 104 {hook} 104 {hook} 89 M50 7 50 0")


def mushroom(rng: Random) -> Lines:
    yield from path("M4 50 C4 -10 96 -10 96 50 Q50 62 4 50")
    yield from path("M39 56 Q38 74 31 90 Q50 102 69 90 Q62 74 61 56")
    for x, y in ((25, 36), (50, 21), (74, 37), (50, 43))[: rng.randint(3, 4)]:
        yield circle(x, y, rng.uniform(5, 8))
    yield from both("M24 94 22 84 M20 94 13 86")


def cup(rng: Random) -> Lines:
    yield oval(44, 40, 32, 6)
    yield from path("M12 40 C12 102 76 102 76 40 M75 50 C102 40 100 76 66 73")
    yield from path("M2 87 Q44 102 86 87 Z")
    for x in rng.choice(((34, 54), (28, 44, 60))):
        yield from path(f"M{x} 27 C{x - 12} 16 {x + 12} 12 {x} 0")


def key(rng: Random) -> Lines:
    yield scallops(18, 50, 15, 5, rng.randint(5, 7))
    yield circle(17, 50, 7)
    tooth = rng.uniform(66, 71)
    yield from path(f"M36 46 100 46 100 {tooth} 92 {tooth} 92 61 84 61 84 {tooth} L76 {tooth}")
    yield from path(f"M76 {tooth} 76 54 36 54")


def tree(rng: Random) -> Lines:
    w = rng.uniform(0, 6)
    yield from both(f"M50 8 32 34 42 34 {22 - w} 60 36 60 {12 - w} 88 50 88")
    yield from path("M43 88 43 104 57 104 57 88")
    for x, y in ((52, 42), (43, 70), (63, 76))[: rng.randint(0, 3)]:
        yield circle(x, y, 3)


def crown(rng: Random) -> Lines:
    peak = rng.uniform(10, 18)
    yield from path(f"M14 80 2 28 30 52 50 {peak} 70 52 98 28 86 80 Z M11 68 89 68")
    for x, y in ((1, 24), (50, peak - 4), (99, 24)):
        yield circle(x, y, 4)
    yield from path("M50 44 55 53 50 62 45 53 Z")


def snowman(rng: Random) -> Lines:
    yield from path("M39 20 C24 50 76 50 61 20 M41 41 C22 52 30 64 37 68 C10 110 90 110 63 68")
    yield from path("M63 68 C70 64 78 52 59 41 M37 68 Q50 73 63 68 M32 20 68 20")
    yield from path("M41 20 41 4 59 4 59 20 M50 30 62 33 50 35 Z")
    hand = rng.uniform(34, 44)
    yield from both(f"M32 54 10 {hand} M15 {hand + 4} 7 {hand + 8}")
    for x, y in ((45, 26), (55, 26), (50, 52), (50, 61), (50, 83)):
        yield dot(x, y)


def glasses(rng: Random) -> Lines:
    height = rng.uniform(14, 17)
    yield oval(23, 60, 19, height)
    yield oval(77, 60, 19, height)
    yield from path("M42 57 Q50 49 58 57")
    yield from both("M4 57 19 26 Q26 17 31 29")
    yield from path("M15 61 23 53 M69 61 77 53")


SKETCHES: dict[str, Sketch] = {
    **{f.__name__: f for f in (house, fish, sun, flower, umbrella, mushroom)},
    **{f.__name__: f for f in (cup, key, tree, crown, snowman, glasses)},
}
