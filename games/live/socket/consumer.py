"""A room's WebSocket."""

import asyncio
import contextlib
import logging
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import QueryDict

from ...load import load
from ...rules.base import Refusal
from ..clock import Timer
from ..connection import RoomHandle
from ..hub import Hub
from . import protocol
from .bucket import Bucket
from .identity import identify
from .outbox import Outbox
from .protocol import Ack, Beat, Close, Refused

logger = logging.getLogger(__name__)

HEARTBEAT = 4_000
_UNANSWERED_BEATS_ALLOWED = 2
_SERVER_RESTARTING = 1012


class RoomConsumer(AsyncWebsocketConsumer):
    # The room, not each socket, is in the Channels group: it writes to local sockets directly.
    channel_layer_alias = None  # type: ignore[assignment]

    def __init__(self, *, projector: bool = False) -> None:
        super().__init__()
        self._projector = projector
        self._clock = Hub.current().clock
        self._room: RoomHandle | None = None
        self._closing: asyncio.Task[None] | None = None
        self._heartbeat: Timer | None = None
        self._unanswered_beats = 0
        # The bursts let a phone catch up after its link has stalled for some seconds.
        self._frames = Bucket(burst=900, per_second=120)
        self._bytes = Bucket(burst=1024 * 1024, per_second=256 * 1024)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """A plain loop. Channels' own makes a task for each frame and hops to the database
        thread before it, which would queue every stroke behind somebody else's query.
        """
        self.scope, self.base_send = scope, send
        self._outbox = Outbox(send, self._on_close)
        try:
            await receive()
            await self.connect()
            while (message := await receive())["type"] == "websocket.receive":
                await self.receive(message.get("text"), message.get("bytes"))
            if message.get("code") == _SERVER_RESTARTING and self._room:
                # Nobody has left: the room is about to be saved as it is.
                self._clock.call_later(HEARTBEAT, self._room.leave)
                self._room = None
        finally:
            self._outbox.close(Close.RECONNECT)

    async def connect(self) -> None:
        await self.accept()
        code = self.scope["url_route"]["kwargs"]["code"]
        if QueryDict(self.scope["query_string"][:100]).get("version") != str(protocol.VERSION):
            self._outbox.close(Close.LOAD_THE_PAGE)
            return
        try:
            async with Hub.current().admission.turn():
                arrival = await identify(self.scope, code, projector=self._projector)
            if isinstance(arrival, Close):
                self._outbox.close(arrival)
            else:
                self._room = await Hub.current().enter(code, arrival, self._outbox)
                if self._room and self._closing:  # It closed while it was on its way in.
                    self._room.leave()
        except Exception as error:  # The database or Redis is away. The browser tries again.
            logger.error("Could not let a socket into its room: %s", type(error).__name__)
            self._outbox.close(Close.RECONNECT)
        self._heartbeat = self._clock.call_later(HEARTBEAT, self._beat)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        frame, room, outbox = text_data or "", self._room, self._outbox
        if room is None or outbox.close_code:
            return
        self._unanswered_beats = 0
        size = len(bytes_data or frame.encode())
        if size > protocol.MAX_FRAME_BYTES:
            outbox.close(Close.TOO_LARGE)
            return
        try:
            request = protocol.decode(frame)
        except Refusal as refusal:
            if self._admit(size):
                outbox.put(protocol.encode(Refused.of(refusal, None)))
            return
        if isinstance(request, Ack):
            if not outbox.acknowledge(request.frames):
                self._admit(size)
        elif self._admit(size):
            room.receive(frame, request)

    def _admit(self, size: int) -> bool:
        now = self._clock.now()
        if self._frames.take(1, now) and self._bytes.take(size, now):
            return True
        self._outbox.close(Close.FLOODING)
        return False

    def _beat(self) -> None:
        """A sleeping phone says no goodbye. Its silence is all there is to go by."""
        if self._unanswered_beats >= _UNANSWERED_BEATS_ALLOWED:
            self._outbox.close(Close.RECONNECT)
        elif self._room:
            self._unanswered_beats += 1
            self._outbox.put(protocol.encode(Beat(self._room.now(), load.batch_interval)))
            self._heartbeat = self._clock.call_later(HEARTBEAT, self._beat)

    def _on_close(self, code: Close) -> None:
        load.dropped_viewers += code is Close.TOO_SLOW
        if self._heartbeat:
            self._heartbeat.cancel()
        if room := self._room:
            self._room = None
            room.leave()
        self._closing = asyncio.create_task(self._say_goodbye(code))

    async def _say_goodbye(self, code: Close) -> None:
        with contextlib.suppress(Exception):  # The browser may have closed it first.
            await self.close(code.value)
