"""The real product in a process of its own, on loopback."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAN_NAME = "lan.test"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, timeout=30):
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Server:
    folder, entry = ROOT, ("manage.py",)
    may_fail = False
    """Set where a test takes the database or Redis away."""

    def __init__(self, folder, kind="uvicorn", flags=(), **env):
        self.kind, self.flags = kind, flags
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.lan_url = f"http://{LAN_NAME}:{self.port}"
        self.log = Path(folder) / f"server-{self.port}.log"
        self.env = {
            **os.environ,
            "DJANGO_SETTINGS_MODULE": "scribbla.settings",
            "SCRIBBLA_DATA_DIR": str(Path(folder) / "data"),
            "SCRIBBLA_HOSTS": LAN_NAME,
            "SCRIBBLA_METRICS_TOKEN": "tests",
            **env,
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        assert self.may_fail or "Traceback" not in self.log.read_text(), self.log.read_text()

    def manage(self, *arguments, **env):
        command = [sys.executable, "manage.py", *arguments]
        done = subprocess.run(command, cwd=ROOT, env=self.env | env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def start(self):
        if self.kind == "daphne":
            self.manage("migrate")
            command = ["-m", "daphne", "-v0", "-p", str(self.port), "scribbla.asgi:application"]
        else:
            command = [*self.entry, "serve", "--port", str(self.port), *self.flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, *command], cwd=self.folder, env=self.env, stdout=log, stderr=log
            )
        wait_until(self._answers, "the server to start")

    def stop(self, how=signal.SIGTERM):
        # Daphne has no orderly way out, and is noisy about it.
        self.process.send_signal(signal.SIGCONT)
        self.process.send_signal(signal.SIGKILL if self.kind == "daphne" else how)
        self.process.wait(30)

    def health(self):
        try:
            return urllib.request.urlopen(f"{self.url}/healthz", timeout=10).read().decode().strip()
        except urllib.error.HTTPError as error:
            return error.read().decode().strip()

    def metric(self, name):
        request = urllib.request.Request(
            f"{self.url}/metrics", headers={"Authorization": "Bearer tests"}
        )
        return float(
            re.search(
                rf"^scribbla_{name} (.*)", urllib.request.urlopen(request).read().decode(), re.M
            )[1]
        )

    def _answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return urllib.request.urlopen(f"{self.url}/healthz", timeout=5).status == 200
        except OSError:
            return False
