"""Scribbla, Redis and PostgreSQL in processes of their own, on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from typing import Self

import psycopg

ROOT = Path(__file__).resolve().parents[1]
_SECONDS_TO_START = 60


class Program:
    """Listens on a free port, and has a folder for as long as its `with` lasts."""

    user: str | None = None
    stop_signal = signal.SIGTERM

    def __init__(self, **env: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.folder = Path(tempfile.mkdtemp(prefix="scribbla-program-"))
        self.log = self.folder / "output.log"
        self.env = os.environ | env

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def command(self) -> list[str]:
        raise NotImplementedError

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(),
                cwd=self.folder,
                env=self.env,
                user=self.user,
                stdout=log,
                stderr=log,
            )
        deadline = time.monotonic() + _SECONDS_TO_START
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"{type(self).__name__} did not start:\n{self.log.read_text()}")
            time.sleep(0.02)

    def stop(self, how: signal.Signals | None = None) -> None:
        self.process.send_signal(signal.SIGCONT)
        self.process.send_signal(how or self.stop_signal)
        self.process.wait(30)

    def answers(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Site(Program):
    """`scribbla serve`, with its default settings but for `env`."""

    def __init__(self, **env: str) -> None:
        super().__init__(DJANGO_SETTINGS_MODULE="scribbla.settings", PYTHONPATH=str(ROOT))
        self.env |= {"SCRIBBLA_DATA_DIR": str(self.folder / "data"), **env}
        self.url = f"http://127.0.0.1:{self.port}"

    def __exit__(self, *exception: object) -> None:
        if "Traceback" in (said := self.log.read_text()):
            print(said, file=sys.stderr)
        super().__exit__(*exception)

    def command(self) -> list[str]:
        return [sys.executable, str(ROOT / "manage.py"), "serve", "--port", str(self.port)]

    def answers(self) -> bool:
        try:
            urllib.request.urlopen(f"{self.url}/healthz", timeout=5).close()  # noqa: S310
        except OSError:
            return False
        return True


class SiteOnDaphne(Site):
    stop_signal = signal.SIGKILL  # Daphne has no orderly way out.

    def start(self) -> None:
        subprocess.run(
            [sys.executable, ROOT / "manage.py", "migrate", "-v0"], env=self.env, check=True
        )
        super().start()

    def command(self) -> list[str]:
        return [
            sys.executable,
            "-m",
            "daphne",
            "-v0",
            f"-p{self.port}",
            "scribbla.asgi:application",
        ]


class Redis(Program):
    @property
    def url(self) -> str:
        return f"redis://127.0.0.1:{self.port}"

    def command(self) -> list[str]:
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class PostgreSQL(Program):
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    stop_signal = signal.SIGINT

    def __init__(self) -> None:
        super().__init__()
        self._names = (f"site{n}" for n in itertools.count())
        if self.user:
            shutil.chown(self.folder, self.user)
        command = [
            "initdb",
            "-Ddata",
            "-Uscribbla",
            "-Atrust",
            "-EUTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self) -> list[str]:
        return ["postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def url(self, database: str = "postgres") -> str:
        return f"postgres://scribbla@127.0.0.1:{self.port}/{database}"

    def answers(self) -> bool:
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self, template: str = "template1") -> str:
        with psycopg.connect(self.url(), autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {(name := next(self._names))} TEMPLATE {template}")
        return self.url(name)
