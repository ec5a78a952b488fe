"""Real server processes, in real time."""

import contextlib

import pytest

from tests.support.bot import Bot
from tests.support.server import Server
from tests.support.services import PostgreSQL, Redis


@pytest.fixture(scope="package")
def postgresql():
    with PostgreSQL() as running:
        yield running


@pytest.fixture(scope="package")
def redis():
    with Redis() as running:
        yield running


@pytest.fixture
def stack():
    with contextlib.ExitStack() as exits:
        yield exits


@pytest.fixture
def cluster(postgresql, redis, tmp_path, stack):
    """Two processes that share no folder, as on two machines."""
    shared = {"DATABASE_URL": postgresql.new_database(), "REDIS_URL": redis.url}
    servers = []
    for name in "ab":
        (tmp_path / name).mkdir()
        servers.append(stack.enter_context(Server(tmp_path / name, **shared)))
    return servers


@pytest.fixture
def game(stack):
    """Starts a game with one player on each of the servers."""

    def start(*servers, **settings):
        bots = [Bot(servers[0].url, "P0")]
        bots += [Bot(server.url, f"P{n}", bots[0].code) for n, server in enumerate(servers[1:], 1)]
        for bot in bots:
            stack.callback(bot.close)
            bot.do("ready", ready=True)
        bots[0].start(**{"mode": "guess", **settings})
        for bot in bots:
            bot.until(lambda view: view["stage"] == "game")
        return bots

    return start


def dot(x):
    return ["stroke", "#000000", 6, [x, 1]]
