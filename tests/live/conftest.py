"""Sockets against the real ASGI app, on a clock that the test winds."""

import asyncio
import json
from dataclasses import dataclass
from random import Random

import pytest
from asgiref.testing import ApplicationCommunicator
from channels.db import database_sync_to_async
from channels.layers import channel_layers
from django.conf import settings
from django.test import Client

from bench.view import View
from games.live.hub import Hub
from games.live.socket.protocol import VERSION
from scribbla.asgi import application


@dataclass
class Alarm:
    due: int
    callback: object
    cancelled: bool = False

    def cancel(self):
        self.cancelled = True


class FakeClock:
    def __init__(self):
        self.time = 5_000_000
        self.alarms = []

    def now(self):
        return self.time

    def call_soon(self, callback):
        asyncio.get_running_loop().call_soon(callback)

    def call_later(self, delay, callback):
        self.alarms.append(Alarm(self.time + delay, callback))
        return self.alarms[-1]

    async def wait(self, seconds):
        end = self.time + round(seconds * 1000)
        while due := [a for a in self.alarms if a.due <= end and not a.cancelled]:
            self.time = max(self.time, min(alarm.due for alarm in due))
            for alarm in due:
                if alarm.due <= self.time and not alarm.cancelled:
                    alarm.cancel()
                    alarm.callback()
            await settle()
        self.time = end
        self.alarms = [alarm for alarm in self.alarms if not alarm.cancelled]


async def settle():
    """Lets every task run that is waiting on nothing but another."""
    for _ in range(40):
        await asyncio.sleep(0)


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.002)
    await settle()


class Tab:
    """One socket. It answers beats and acknowledges, as a browser does, until told not to."""

    def __init__(self, web, code, headers=None, part="", query=f"version={VERSION}"):
        self.web, self.code = web, code
        self.frames, self.sizes = [], []
        self.accepted = self.close_code = None
        self.answers = True
        self._view = View()
        session = web.cookies.get(settings.SESSION_COOKIE_NAME)
        cookie = f"{session.key}={session.value}" if session else ""
        headers = {
            "host": "localhost:8000",
            "origin": "http://localhost:8000",
            "cookie": cookie,
        } | (headers or {})
        scope = {
            "type": "websocket",
            "path": f"/r/{code}/{part}socket/",
            "query_string": query.encode(),
            "client": ("127.0.0.1", 1),
            "headers": [(k.encode(), v.encode()) for k, v in headers.items() if v is not None],
        }
        self._app = ApplicationCommunicator(application, scope)
        self._reader = asyncio.create_task(self._read())

    async def _read(self):
        await self._app.send_input({"type": "websocket.connect"})
        unacknowledged = 0
        while (message := await self._app.output_queue.get())["type"] != "websocket.close":
            if message["type"] == "websocket.accept":
                self.accepted = True
                continue
            self.frames.append(frame := json.loads(message["text"]))
            if isinstance(frame, dict) and frame["t"] == "view":
                self._view.follow(frame)
            self.sizes.append(len(message["text"].encode()))
            unacknowledged += self.sizes[-1]
            if self.answers and (
                message["text"].startswith('{"t":"beat"') or unacknowledged > 16_384
            ):
                unacknowledged = 0
                self._put(text=json.dumps({"t": "ack", "frames": len(self.frames)}))
        self.close_code = message.get("code") or 1000

    def _put(self, **content):
        self._app.input_queue.put_nowait({"type": "websocket.receive", **content})

    async def send(self, frame):
        if isinstance(frame, bytes):
            self._put(bytes=frame)
        else:
            self._put(text=frame if isinstance(frame, str) else json.dumps(frame))
        await settle()

    async def do(self, command, **fields):
        token = {"token": self.view["token"]} if command in PHASE_COMMANDS else {}
        await self.send({"t": command, **token, **fields})

    async def close(self):
        if not self._app.future.done():
            await self._app.send_input({"type": "websocket.disconnect", "code": 1001})
        await self._app.future
        self._reader.cancel()
        await settle()

    def of_type(self, kind):
        return [f for f in self.frames if (f["t"] if isinstance(f, dict) else f[0]) == kind]

    @property
    def view(self):
        return dict(self._view)

    @property
    def turn(self):
        """Of draw & guess, with what this player knows of it."""
        return self.view["own"] | self.view["game"]["turn"]

    @property
    def ink(self):
        return [frame for frame in self.frames if isinstance(frame, list)]

    @property
    def chat(self):
        lines = []
        for frame in self.frames:
            match frame:
                case {"t": "history"}:
                    lines = ([] if frame["afresh"] else lines) + frame["lines"]
                case {"t": "chat"}:
                    lines.append(frame["line"])
        return lines

    @property
    def refusals(self):
        return [frame["reason"] for frame in self.of_type("refused")]


PHASE_COMMANDS = {"start", "choose", "rematch", "skip", "play", "seen", "flip", "pick"}


class Site:
    def __init__(self):
        self.clock = FakeClock()
        self.hub = Hub(self.clock, Random(0))
        self.tabs = []

    @staticmethod
    async def call(function, *arguments, **keywords):
        return await database_sync_to_async(function)(*arguments, **keywords)

    async def open(self, web, code, headers=None, **address):
        tab = Tab(web, code, headers, **address)
        self.tabs.append(tab)
        await until(lambda: tab.of_type("caught_up") or tab.close_code)
        return tab

    async def reopen(self, tab):
        return await self.open(tab.web, tab.code)

    async def create(self, name):
        web = Client()
        response = await self.call(web.post, "/", {"name": name})
        return await self.open(web, response.url.split("/")[2])

    async def join(self, name, code):
        web = Client()
        await self.call(web.post, f"/r/{code}/", {"name": name})
        return await self.open(web, code)

    async def lobby(self, host, *guests):
        first = await self.create(host)
        return [first] + [await self.join(name, first.code) for name in guests]

    async def start(self, *names, **settings):
        tabs = await self.lobby(*names)
        if settings:
            await tabs[0].do("configure", settings=settings)
        await tabs[0].do("start")
        return tabs

    async def drawing(self, *names):
        """The first of them has just chosen a word."""
        tabs = await self.start(*names)
        await tabs[0].do("choose", choice=0)
        return tabs

    async def stop(self):
        for tab in self.tabs:
            await tab.close()
        self.tabs.clear()
        await self.hub.shut_down()

    async def restart(self, downtime):
        await self.stop()
        await self.clock.wait(downtime)
        self.hub = Hub(self.clock, Random(1))


@pytest.fixture
async def site(transactional_db, caplog):
    channel_layers.backends.clear()
    running = Site()
    yield running
    await running.stop()
    errors = [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert not errors
