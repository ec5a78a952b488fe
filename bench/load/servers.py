"""Starts what is to be measured, afresh, on one core and on loopback."""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.support.server import ROOT, Server, free_port, wait_until
from tests.support.services import PostgreSQL, Redis

from .dialects import Dialect, Floor, Scribbla, ScribbleRs

*_, SERVER_CORE, GENERATOR_CORE = sorted(os.sched_getaffinity(0)) * 2


@dataclass
class Target:
    dialect: Dialect
    urls: list[str]
    pids: list[int]


@contextmanager
def _on_the_servers_core() -> Iterator[None]:
    """What is started in here inherits that core."""
    os.sched_setaffinity(0, {SERVER_CORE})
    try:
        yield
    finally:
        os.sched_setaffinity(0, {GENERATOR_CORE})


@contextmanager
def scribbla(kind: str = "uvicorn", processes: int = 1) -> Iterator[Target]:
    with ExitStack() as stack:
        folder, services, env = stack.enter_context(tempfile.TemporaryDirectory()), [], {}
        with _on_the_servers_core():
            if processes > 1:
                services = [stack.enter_context(PostgreSQL()), stack.enter_context(Redis())]
                env = {"DATABASE_URL": services[0].url(), "REDIS_URL": services[1].url}
            servers = [stack.enter_context(Server(folder, kind, **env)) for _ in range(processes)]
        pids = [each.process.pid for each in (*servers, *services)]
        yield Target(Scribbla(), [server.url for server in servers], pids)


@contextmanager
def _program(dialect: Dialect, port: int, command: list[str], **env: str) -> Iterator[Target]:
    def listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with tempfile.TemporaryDirectory() as folder:
        with _on_the_servers_core():
            process = subprocess.Popen(
                command, cwd=folder, env=os.environ | env, stderr=subprocess.DEVNULL
            )
        try:
            wait_until(listening, command[0])
            yield Target(dialect, [f"http://127.0.0.1:{port}"], [process.pid])
        finally:
            process.kill()
            process.wait()


@contextmanager
def floor(batch_ms: int) -> Iterator[Target]:
    port = free_port()
    command = [sys.executable, "-m", "bench.load.floor", str(port), str(batch_ms)]
    with _program(Floor(), port, command, PYTHONPATH=str(ROOT)) as target:
        yield target


@contextmanager
def scribble_rs(binary: str) -> Iterator[Target]:
    port = free_port()
    with _program(
        ScribbleRs(), port, [binary], PORT=str(port), NETWORK_ADDRESS="127.0.0.1"
    ) as target:
        yield target
