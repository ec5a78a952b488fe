"""Real Redis, PostgreSQL and nginx, on loopback."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from .server import LAN_NAME, ROOT, free_port, wait_until


class Service:
    user = None
    stop_signal = signal.SIGTERM

    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="scribbla-service-"))

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def start(self):
        with (self.folder / "output.log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), cwd=self.folder, user=self.user, stdout=log, stderr=log
            )
        wait_until(self.answers, type(self).__name__)

    def stop(self):
        self.process.send_signal(signal.SIGCONT)
        self.process.send_signal(self.stop_signal)
        self.process.wait(30)

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Redis(Service):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}"

    def command(self):
        return ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class PostgreSQL(Service):
    user = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.
    stop_signal = signal.SIGINT

    def __init__(self):
        super().__init__()
        self._names = (f"site{n}" for n in itertools.count())
        if self.user:
            shutil.chown(self.folder, self.user)
        command = [
            "initdb",
            "-D",
            "data",
            "-U",
            "scribbla",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def command(self):
        return ["postgres", "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]

    def url(self, database="postgres"):
        return f"postgres://scribbla@127.0.0.1:{self.port}/{database}"

    def answers(self):
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        with psycopg.connect(self.url(), autocommit=True) as admin:
            admin.execute(f"CREATE DATABASE {(name := next(self._names))}")
        return self.url(name)


class Nginx(Service):
    """deploy/nginx.conf, with only its names and ports changed."""

    def __init__(self):
        super().__init__()
        self.url = f"https://{LAN_NAME}:{self.port}/draw"
        self.plain_port = free_port()
        self.upstreams = []

    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))

    def command(self):
        certificate = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN={LAN_NAME} -keyout privkey.pem -out fullchain.pem"
        subprocess.run(certificate.split(), cwd=self.folder, check=True, capture_output=True)
        site = (ROOT / "deploy/nginx.conf").read_text()
        changes = {
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "/var/log/nginx": str(self.folder),
            "/etc/ssl/scribbla": str(self.folder),
        }
        changes |= {f":{8001 + n} ": f":{port} " for n, port in enumerate(self.upstreams)}
        for old, new in changes.items():
            assert old in site
            site = site.replace(old, new)
        paths = "".join(
            f"{kind}_temp_path {kind};"
            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; error_log error.log info; events {{}} http {{ access_log access.log; {paths}\n{site} }}"
        )
        return ["nginx", "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]
