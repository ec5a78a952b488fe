"""Other servers, other shapes of room, and disturbances."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from random import Random

import aiohttp

from ..programs import SiteOnDaphne
from . import servers
from .dialects import CSRF, Unwatched
from .room import Room
from .servers import Target
from .trial import Scenario


def _scribble(rng: Random, count: int) -> list[object]:
    x, y = rng.randrange(100, 1500), rng.randrange(100, 1100)
    points = [centre + rng.randint(-90, 90) for _ in range(count) for centre in (x, y)]
    return ["stroke", "#2360e0", 6, points]


async def _start_on(points: int, rooms: list[Room]) -> None:
    for _ in range(points // 5_000):
        for room in rooms:
            pen = room.players[0]
            pen.send(["put", pen.view["canvases"][0], _scribble(room.rng, 5_000)])
        await asyncio.sleep(0.25)


async def _burst_of_joins(target: Target, rooms: list[Room]) -> None:
    """Five hundred people at once: a hundred rooms of five, each from the first page on."""
    newcomers = [Room(1_000 + number, target) for number in range(100)]
    await asyncio.gather(*(room.seat(5) for room in newcomers))
    for player in (player for room in newcomers for player in room.players):
        player.close()


async def _exports(target: Target, rooms: list[Room]) -> None:
    url, rng = target.urls[0], Random(0)
    async with aiohttp.ClientSession(
        raise_for_status=True, cookie_jar=aiohttp.DummyCookieJar()
    ) as http:
        *_, cookies = await target.dialect.join(http, url, "")
        http.headers.update({"Cookie": f"{cookies}; csrftoken={CSRF}", "X-CSRFToken": CSRF})

        async def export() -> None:
            artwork = {
                "title": "scribble",
                "marks": [[0, 0, _scribble(rng, 100)] for _ in range(30)],
            }
            async with http.post(f"{url}/api/v1/artworks/", json=artwork) as reply:
                address = (await reply.json())["url"]
            for name in ("thumbnail.png", "image.png", "replay.gif"):
                async with http.get(address + name) as reply:
                    await reply.read()

        await asyncio.gather(*(export() for _ in range(8)))


@contextmanager
def _unwatched() -> Iterator[Target]:
    with servers.scribbla() as target:
        yield replace(target, dialect=Unwatched())


Launcher = Callable[[], AbstractContextManager[Target]]
_two_processes = partial(servers.scribbla, processes=2)

EXTRAS: dict[str, tuple[Launcher, Scenario]] = {
    "40 rooms on Uvicorn": (servers.scribbla, Scenario(40)),
    "40 rooms on Daphne": (partial(servers.scribbla, SiteOnDaphne), Scenario(40)),
    "40 rooms, two processes, routed": (_two_processes, Scenario(40)),
    "40 rooms, two processes, split": (_two_processes, Scenario(40, split=True)),
    "one room with 50 pens": (servers.scribbla, Scenario(1, players=50, pens=50, mode="together")),
    "one Telephone of 50": (
        _unwatched,
        Scenario(1, players=50, pens=50, mode="telephone", viewers=1),
    ),
    "10 rooms of 5": (servers.scribbla, Scenario(10, players=5)),
    "10 rooms of 50": (servers.scribbla, Scenario(10, players=50)),
    "10 rooms, on 20,000 points": (
        servers.scribbla,
        Scenario(10, before=partial(_start_on, 20_000)),
    ),
    "10 rooms, on 200,000 points": (
        servers.scribbla,
        Scenario(10, before=partial(_start_on, 200_000)),
    ),
    "40 rooms, and 500 joins at once": (servers.scribbla, Scenario(40, during=_burst_of_joins)),
    "40 rooms, and gallery exports": (servers.scribbla, Scenario(40, during=_exports)),
}
