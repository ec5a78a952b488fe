import signal
import urllib.error
import urllib.parse
import urllib.request
from http.cookiejar import CookieJar

import pytest

from tests.support.server import Server, SteeredServer, wait_until

from .conftest import dot

DEGRADED = "degraded: Redis does not answer"


def send(server, path, **fields):
    """From a new browser. Says where it ended up, and what it read there."""
    jar = CookieJar()
    web = urllib.request.build_opener(urllib.request.HTTPCookieProcessor(jar))
    web.open(server.url + path)
    form = urllib.parse.urlencode({"csrfmiddlewaretoken": next(iter(jar)).value, **fields})
    response = web.open(server.url + path, form.encode(), timeout=20)
    return response.url.removeprefix(server.url), response.read().decode()


@pytest.mark.parametrize("fault", ["refused", "frozen"])
def test_the_site_works_and_keeps_its_limits_while_redis_is(fault, redis, tmp_path, stack):
    server = stack.enter_context(SteeredServer(tmp_path, REDIS_URL=redis.url))
    redis.stop() if fault == "refused" else redis.process.send_signal(signal.SIGSTOP)

    assert send(server, "/accounts/signup/", username="ann", password1="a-long-secret")[0] == "/"
    assert send(server, "/accounts/login/", login="ann", password="a-long-secret")[0] == "/"
    assert send(server, "/", name="Bob")[0].startswith("/r/")
    tries = [send(server, "/accounts/login/", login="ann", password="no")[1] for _ in range(11)]
    assert ["Too many failed" in page for page in tries] == [False] * 10 + [True]
    assert urllib.request.urlopen(f"{server.url}/healthz").read().decode().strip() == DEGRADED
    assert server.log.read_text().count("Redis is away") == 1

    redis.start() if fault == "refused" else redis.process.send_signal(signal.SIGCONT)
    wait_until(lambda: server.health() == "ok", "Redis to be back")
    assert send(server, "/accounts/signup/", username="cy", password1="a-long-secret")[0] == "/"


def test_a_server_starts_while_redis_is_away_and_only_relaying_waits_for_it(
    redis, tmp_path, stack, game
):
    def a_game_works(name):
        ann, bob = game(server, server, mode="together")
        ann.send(["put", ann.view["page"], dot(1)])
        wait_until(bob.marks, "the ink")
        bob.post("/me/", name=name)
        ann.until(lambda view: view["seats"][1]["name"] == name)

    redis.stop()
    server = stack.enter_context(Server(tmp_path, REDIS_URL=redis.url))
    assert server.health() == DEGRADED
    a_game_works("Rob")

    redis.start()
    wait_until(lambda: server.health() == "ok", "Redis to be found")
    _, bob = game(server, server, mode="together")
    server.manage("shell", "-c", f"Room.objects.get(code={bob.code!r}).delete()")
    wait_until(lambda: bob.closed, "word from another process")

    redis.stop()
    a_game_works("Bert")
