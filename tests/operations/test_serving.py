"""What must hold whichever server runs the app: limits on bodies, clean logs, one server a site."""

import contextlib
import http.client
import json
import os
import resource
import socket
import sqlite3
import ssl
import subprocess
import sys
import urllib.error
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.bot import Bot
from tests.support.server import LAN_NAME, ROOT, Server, free_port, wait_until
from tests.support.services import Nginx

MB = 2**20
COMMANDS = {
    "serve": "manage.py serve --port {}",
    "daphne": "-m daphne -p {} scribbla.asgi:application",
    "uvicorn": "-m uvicorn --port {} scribbla.asgi:application",
    "runserver": "manage.py runserver {}",
}


def command(kind, port):
    return [sys.executable, *COMMANDS[kind].format(port).split()]


class Plain(Server):
    """A server's own command, with no flags."""

    def launch(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                command(self.kind, self.port),
                cwd=ROOT,
                env=self.env | {"PYTHONUNBUFFERED": "1"},
                stdout=log,
                stderr=log,
            )

    def start(self):
        self.prepare()
        self.launch()
        wait_until(self._answers, "the server to start", 60)


def refusal(server, kind, **env):
    second = command(kind, free_port())
    with psutil.Popen(second, cwd=ROOT, env=server.env | env, stderr=subprocess.PIPE) as process:
        try:
            said = process.communicate(timeout=30)[1].decode()
        except subprocess.TimeoutExpired:
            for each in [*process.children(), process]:
                each.kill()
            raise
    assert process.returncode == 1
    assert len(said.splitlines()) == 1, said
    return said


@pytest.fixture(scope="module", params=["serve", "daphne"])
def server(request, tmp_path_factory):
    with Plain(tmp_path_factory.mktemp("site"), request.param) as running:
        yield running


def post(connection, path, megabytes, chunked=False, **headers):
    """Sends all of the body before it reads, as a browser does."""
    if not chunked:
        headers["Content-Length"] = str(megabytes * MB)
    with contextlib.closing(connection):
        connection.request("POST", path, (b"x" * MB for _ in range(megabytes)), headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def direct(server, **options):
    return http.client.HTTPConnection("127.0.0.1", server.port, timeout=30, **options)


@contextlib.contextmanager
def no_file_beyond(size, server):
    before = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_too_large_for_its_route_is_refused_and_never_stored(server, chunked):
    with no_file_beyond(2 * MB, server):
        status, page = post(direct(server), "/", 20, chunked, Accept="text/html")
        assert (status, "too much to send" in page) == (413, True)
    status, answer = post(direct(server), "/api/v1/artworks/", 11, chunked, Accept="text/html")
    assert (status, json.loads(answer)) == (413, {"detail": "The request is too large."})
    # This one gets as far as the CSRF check.
    assert post(direct(server), "/me/lists/cards/new/", 20, chunked)[0] == 403


def test_uploads_that_stall_hold_up_no_page(server, stack):
    for _ in range(200):
        stalled = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        stalled.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nx")
    # Each would keep its turn for 50 ms.
    assert urllib.request.urlopen(f"{server.url}/healthz", timeout=8).status == 200


def test_a_viewer_that_stops_reading_delays_nobody_and_costs_no_memory(server, stack, game):
    bots = game(*[server] * 6, mode="together")
    stalled = stack.enter_context(
        connect(
            bots[0].address(),
            origin=server.url,
            additional_headers={"Cookie": bots[0].cookies},
            max_queue=1,
            proxy=None,
            close_timeout=0,
        )
    )
    memory = psutil.Process(server.process.pid).memory_info().rss
    for rounds in range(1, 16):
        with contextlib.suppress(ConnectionClosed):
            # It keeps talking, so only the window can catch it.
            stalled.send('{"t":"ack","frames":0}')
        for bot in bots:
            bot.send(["put", bot.view["page"], ["stroke", "#000000", 6, [1000, 1001] * 5000]])
        wait_until(lambda n=6 * rounds: all(len(bot.marks()) == n for bot in bots), "the ink")
    assert (server.metric("dropped_viewers_total"), server.metric("sockets")) == (1, 6)
    assert psutil.Process(server.process.pid).memory_info().rss - memory < 80 * 2**20


def test_metrics_are_private_and_forwarded_addresses_are_not_trusted(server):
    def status(path, **headers):
        """From an address of its own, which may use up its limit."""
        connection = direct(server, source_address=("127.0.0.2", 0))
        with contextlib.closing(connection):
            connection.request("GET", path, headers=headers)
            return connection.getresponse().status

    assert status("/metrics") == status("/metrics", Authorization="Bearer wrong") == 404
    assert 429 in (status("/r/AAAAAA/", **{"X-Forwarded-For": f"127.0.1.{n}"}) for n in range(130))


def secret_paths(code, alias="a1iasA1iasA1iasA", key="screenKey0123456"):
    return [
        f"/r/{code}/",
        f"/r/{code.lower()}",
        f"/r/{code}/screen/?key={key}",
        f"/s/{alias}/screen/",
        f"/accounts/login/?next=%2Fr%2F{code}%2F",
        "/accounts/password/reset/key/1-cxyz12-0123abcd/",
        "/accounts/confirm-email/MQ:1tXyzA:0123abcd/",
        f"/api/v1/rooms/{code}/",
    ], [code, code.lower(), alias, key, "0123abcd"]


def test_the_log_holds_no_secret_address(server):
    ann = Bot(server.url, "Ann")
    ann.close()
    paths, secrets = secret_paths(ann.code)
    for path in paths:
        with contextlib.suppress(urllib.error.HTTPError):
            ann.web.open(server.url + path)
    if server.kind == "daphne":
        wait_until(lambda: "/api/v1/rooms/" in server.log.read_text(), "the access log")
    assert [secret for secret in secrets if secret in server.log.read_text()] == []


def test_nginx_passes_a_refusal_on_and_logs_no_secret_address(tmp_path, stack):
    nginx = Nginx()
    server = stack.enter_context(Plain(tmp_path, "uvicorn", SCRIBBLA_URL=nginx.url))
    nginx.upstreams = [server.port, server.port]
    stack.enter_context(nginx)

    def secure():
        unchecked = ssl._create_unverified_context()
        return http.client.HTTPSConnection("127.0.0.1", nginx.port, context=unchecked, timeout=30)

    def visit(connection):
        statuses = set()
        for path in paths:
            with contextlib.closing(connection()) as one:
                one.request("GET", f"/draw{path}", headers={"Host": LAN_NAME, "Referer": path})
                statuses.add(one.getresponse().status)
        return statuses

    for chunked in (False, True):
        status, page = post(secure(), "/draw/", 40, chunked, Host=LAN_NAME, Accept="text/html")
        assert (status, 'href="/draw/"' in page) == (413, True)
        assert post(secure(), "/draw/me/lists/cards/new/", 20, chunked, Host=LAN_NAME)[0] == 403

    paths, secrets = secret_paths("BCDFGH")
    assert 200 in visit(secure)
    assert visit(lambda: http.client.HTTPConnection("127.0.0.1", nginx.plain_port)) == {301}
    server.stop()
    assert visit(secure) == {502}
    wait_until(lambda: " 502 " in nginx.logs(), "the access log")
    assert [secret for secret in secrets if secret in nginx.logs() + server.log.read_text()] == []


def test_a_full_disk_gets_a_503_and_a_line_in_the_log(tmp_path, stack):
    server = stack.enter_context(Server(tmp_path))
    with no_file_beyond(4 * 1024, server):
        for _ in range(2):
            with pytest.raises(urllib.error.HTTPError, match="503"):
                Bot(server.url, "Ann")
        assert post(direct(server), "/me/lists/cards/new/", 20)[0] == 503
    Bot(server.url, "Ann").close()
    assert server.log.read_text().count("Service Unavailable") == 1


def test_a_second_server_is_refused_but_commands_run(server):
    others = ["serve", "daphne", "runserver"] if server.kind == "serve" else ["serve"]
    with ThreadPoolExecutor() as threads:
        refusals = threads.map(lambda kind: refusal(server, kind), others)
        assert server.manage("shell", "-v0", "-c", "print(User.objects.count())") == "0\n"
    assert all("Another Scribbla server is already using" in said for said in refusals)
    assert server.health() == "ok"


def kill_if_alive(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        process.kill()


def test_a_killed_server_leaves_no_lock_with_its_children(tmp_path, stack):
    server = stack.enter_context(Server(tmp_path))
    ann = Bot(server.url, "Ann")
    ann.post("/me/lists/words/new/", text="cat")
    ann.close()
    children = psutil.Process(server.process.pid).children()
    assert children
    for child in children:
        child.suspend()
        stack.callback(kill_if_alive, child)
    server.process.kill()
    server.process.wait()
    server.start()
    assert server.health() == "ok"


def test_runserver_reloads(tmp_path):
    (tmp_path / "reloaded.py").write_text("from scribbla.settings import *\n")
    env = {"DJANGO_SETTINGS_MODULE": "reloaded", "PYTHONPATH": str(tmp_path)}
    server = Plain(tmp_path, "runserver", **env)
    server.prepare()
    server.launch()
    reloader = psutil.Process(server.process.pid)
    try:
        wait_until(server._answers, "the server", 60)
        (first,) = reloader.children()
        wait_until(lambda: os.utime(tmp_path / "reloaded.py") or not first.is_running(), "its end")
        wait_until(server._answers, "the next server", 60)
    finally:
        for process in [reloader, *reloader.children()]:
            kill_if_alive(process)
        server.process.wait()


def test_first_starts_at_once_share_a_key_and_a_site_but_not_with_a_loner(tmp_path, redis, stack):
    servers = [Plain(tmp_path, "serve", REDIS_URL=redis.url) for _ in range(3)]
    for server in servers:
        server.launch()
        stack.push(server)
    for server in servers:
        wait_until(server._answers, "the server to start", 60)
    ann = Bot(servers[0].url, "Ann")
    stack.callback(ann.close)
    for server in servers:
        assert "Ann" in ann.web.open(server.url).read().decode()
    with contextlib.closing(sqlite3.connect(tmp_path / "data/scribbla.sqlite3")) as database:
        applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    assert len(applied) == len(set(applied))
    assert "already using" in refusal(servers[0], "serve", REDIS_URL="")


def test_one_server_has_a_postgresql_database_even_after_losing_its_connection(
    tmp_path, postgresql, stack
):
    url = postgresql.new_database()
    server = stack.enter_context(Server(tmp_path, DATABASE_URL=url))
    database = stack.enter_context(psycopg.connect(url, autocommit=True))
    holders = """SELECT pid FROM pg_locks JOIN pg_database ON database = oid
        WHERE locktype = 'advisory' AND granted AND datname = current_database()"""
    (holder,) = database.execute(holders).fetchall()
    database.execute("SELECT pg_terminate_backend(%s)", holder)
    wait_until(lambda: set(database.execute(holders)) - {holder}, "the lock to be taken again")
    elsewhere = str(tmp_path / "elsewhere")
    assert "already using the database" in refusal(server, "serve", SCRIBBLA_DATA_DIR=elsewhere)
    server.manage("migrate")
    server.process.kill()
    server.process.wait()
    server.start()
