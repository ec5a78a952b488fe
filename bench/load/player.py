"""One simulated socket."""

import asyncio
import time
import zlib
from collections.abc import Callable
from typing import Any

import msgspec
import picows

from ..view import View

_DEFLATE_OFFER = {"Sec-WebSocket-Extensions": "permessage-deflate; client_max_window_bits"}
_DEFLATE_TAIL = b"\0\0\xff\xff"


class Player(picows.WSListener):
    def __init__(self, on_message: Callable[["Player", bytes, int], None]) -> None:
        self.closed = False
        self.frames = self.unacknowledged = 0
        self.batch_seconds = 0.0
        self.view = View()
        self.arrivals: list[tuple[float, int, list[float]]] = []
        """For each message with points: when it came, its size, and when each point was due."""
        self._on_message = on_message
        self._parts: list[bytes] = []
        self._deflated = False
        self._deflater: Any = None
        self._awaited: tuple[bytes, asyncio.Future[bytes]] | None = None

    async def connect(self, url: str, path: str, cookies: str, address: str = "127.0.0.1") -> None:
        await picows.ws_connect(
            lambda: self,
            url.replace("http", "ws", 1) + path,
            extra_headers={"Origin": url, "Cookie": cookies, **_DEFLATE_OFFER},
            websocket_handshake_timeout=60,
            local_addr=(address, 0),
        )

    async def until(self, condition: Callable[[View], object]) -> None:
        while not (self.view and condition(self.view)):
            if self.closed:
                raise ConnectionError("The server closed a socket")
            await asyncio.sleep(0.01)

    def on_ws_connected(self, transport: Any) -> None:
        self._transport = transport
        agreed = transport.response.headers.get("Sec-WebSocket-Extensions", "")
        if "permessage-deflate" in agreed:
            options = dict(part.strip().partition("=")[::2] for part in agreed.split(";"))
            bits = int(options.get("client_max_window_bits") or 15)
            self._deflater = zlib.compressobj(wbits=-bits, memLevel=4)
            self._inflater = zlib.decompressobj(-15)
            forgets = "client_no_context_takeover" in options
            self._flush = zlib.Z_FULL_FLUSH if forgets else zlib.Z_SYNC_FLUSH

    def on_ws_disconnected(self, transport: Any) -> None:
        self.closed = True

    def on_ws_frame(self, transport: Any, frame: Any) -> None:
        if frame.msg_type >= picows.WSMsgType.CLOSE:  # picows answers pings itself.
            if frame.msg_type == picows.WSMsgType.CLOSE:
                transport.disconnect()
            return
        payload = frame.get_payload_as_bytes()
        if not self._parts:
            self._deflated = frame.rsv1
        if self._parts or not frame.fin:
            self._parts.append(payload)
            if not frame.fin:
                return
            payload, self._parts = b"".join(self._parts), []
        size = len(payload) + (2 if len(payload) < 126 else 4)
        if self._deflated:
            payload = self._inflater.decompress(payload + _DEFLATE_TAIL)
        self._on_message(self, payload, size)
        if self._awaited and self._awaited[0] in payload:
            self._awaited[1].set_result(payload)
            self._awaited = None

    def note(self, size: int, dues: list[float]) -> None:
        self.arrivals.append((time.monotonic(), size, dues))

    def send(self, message: object) -> None:
        """Like a browser, it compresses every message once the server has agreed to."""
        data = msgspec.json.encode(message)
        if self._deflater:
            data = (self._deflater.compress(data) + self._deflater.flush(self._flush))[:-4]
        if not self.closed:
            self._transport.send(picows.WSMsgType.TEXT, data, rsv1=bool(self._deflater))

    def ask(self, message: object, marker: bytes) -> asyncio.Future[bytes]:
        self.send(message)
        self._awaited = marker, asyncio.Future()
        return self._awaited[1]

    def close(self) -> None:
        self._transport.disconnect(graceful=False)
