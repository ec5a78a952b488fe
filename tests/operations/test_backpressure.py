"""Daphne, with a reader that stops reading."""

import http.client
import subprocess
import sys

from scribbla.backpressure import with_backpressure
from tests.support.server import ROOT, free_port, wait_until

MEGABYTES = 100
sent = 0


@with_backpressure
async def application(scope, receive, send):
    """A large download, and a page that says how many megabytes of it have gone out."""
    global sent
    await send({"type": "http.response.start", "status": 200})
    if scope["path"] == "/sent":
        return await send({"type": "http.response.body", "body": b"%d" % sent})
    for _ in range(MEGABYTES):
        await send({"type": "http.response.body", "body": bytes(2**20), "more_body": True})
        sent += 1
    return await send({"type": "http.response.body"})


def test_a_download_goes_out_no_faster_than_it_is_read():
    port = free_port()

    def get(path):
        connection = http.client.HTTPConnection("127.0.0.1", port, timeout=20)
        try:
            connection.request("GET", path)
        except ConnectionRefusedError:
            return None
        return connection.getresponse()

    command = [sys.executable, "-m", "daphne", "-v0", "-p", str(port), f"{__name__}:application"]
    with subprocess.Popen(command, cwd=ROOT) as daphne:
        try:
            download = wait_until(lambda: get("/download"), "Daphne to start")
            assert int(get("/sent").read()) < MEGABYTES / 4
            assert len(download.read()) == MEGABYTES * 2**20
        finally:
            daphne.kill()
