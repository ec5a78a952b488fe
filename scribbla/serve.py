"""`scribbla serve`: the whole site, on Uvicorn."""

import argparse
import contextlib
import errno
import os
import socket
import sys
from ipaddress import ip_address

import segno
import uvicorn
from django.conf import settings
from django.db import connections
from uvicorn.supervisors import Multiprocess

from . import assets, catalogs, lan

_EVERY_ADDRESS = "0.0.0.0"  # noqa: S104 - only when asked for
# Larger than the protocol's limit, so that the app can say why it refuses a frame.
_MAX_WEBSOCKET_MESSAGE = 256 * 1024


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number up to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("scribbla serve", description="Host Scribbla.")
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
    parser.add_argument("--lan", action="store_true", help="let the local network join")
    parser.add_argument("--workers", type=int, default=1, help="processes; more need Redis")
    return parser


class Server:
    """Takes its port, and tells the settings where the site can be reached."""

    def __init__(self, arguments: list[str]) -> None:
        options = _parser().parse_args(arguments)
        self._workers = options.workers
        if self._workers > 1 and not os.environ.get("REDIS_URL"):
            sys.exit(
                "--workers needs REDIS_URL. A room lives in one process, and without Redis "
                "players who reach another could not get to it."
            )
        self.socket = _listen(
            options.host or (_EVERY_ADDRESS if options.lan else "127.0.0.1"), options.port
        )
        host, self._port = self.socket.getsockname()[:2]
        bound = ip_address(host)
        self._local = "127.0.0.1" if bound.is_unspecified else _in_url(host)
        self._open = not bound.is_loopback
        self._shared = lan.addresses() if bound.is_unspecified else [self._local] * self._open

        names = [self._local, *self._shared, os.environ.get("SCRIBBLA_HOSTS", "")]
        if self._open:
            machine = socket.gethostname()
            names += [machine, f"{machine}.local", options.host or ""]
        os.environ["SCRIBBLA_HOSTS"] = ",".join(filter(None, names))
        if self._shared and not os.environ.get("SCRIBBLA_URL"):
            os.environ["SCRIBBLA_URL"] = self._url(self._shared[0])

    def run(self) -> None:
        connections.close_all()
        config = uvicorn.Config(
            "scribbla.asgi:application",
            ws="websockets-sansio",
            ws_max_size=_MAX_WEBSOCKET_MESSAGE,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=5,
            workers=self._workers,
            proxy_headers=False,  # The app has its own rule, the same on any server.
            log_config=None,
            access_log=False,
            server_header=False,
        )
        assets.collect()
        catalogs.build(settings.LOCALE_PATHS[0])
        self.announce()
        with contextlib.suppress(KeyboardInterrupt):
            if self._workers > 1:
                Multiprocess(config, sockets=[self.socket]).run()
            else:
                uvicorn.Server(config).run([self.socket])

    def announce(self) -> None:
        print(f"\nScribbla is running at {self._url(self._local)}")
        if public := os.environ.get("SCRIBBLA_URL"):
            print(f"Friends can join at    {public}")
            for address in self._shared[1:]:
                print(f"                 or    {self._url(address)}")
            sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
            segno.make_qr(public).terminal(compact=True, border=2)
        elif self._open:
            print("This computer has no network address. Join a network, then start again.")
        else:
            print("Only this computer can reach it. Add --lan to let phones on your Wi-Fi join.")
        print("Press Ctrl+C to stop.\n", flush=True)

    def _url(self, host: str) -> str:
        return f"http://{host}:{self._port}/"


def _in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is in use. Try another, such as --port {port + 1}.")
        sys.exit(f"Can't listen on {host}, port {port}: {error.strerror}")
