import signal
import urllib.error
import urllib.parse
import urllib.request
from http.cookiejar import CookieJar

import pytest

from tests.support.server import Server, wait_until
from tests.support.services import Redis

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
def test_the_site_works_and_keeps_its_limits_while_redis_is(fault, tmp_path, stack):
    redis = stack.enter_context(Redis())
    server = stack.enter_context(Server(tmp_path, REDIS_URL=redis.url))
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
