"""A room's WebSocket."""

import asyncio
import contextlib
from typing import Any

from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer

from accounts.limits import Limit, network_of
from accounts.players import player_of

from . import protocol
from .live.clock import Timer
from .live.connection import Connection
from .live.hub import Hub
from .live.outbox import Outbox
from .live.room import LiveRoom
from .lookup import TooManyTriesError, find_room
from .protocol import Close
from .rules.roster import Visitor

HEARTBEAT = 4_000
_UNANSWERED_BEATS_ALLOWED = 2
_CONNECTS = Limit("connects", "90/minute")


class RoomConsumer(AsyncWebsocketConsumer):
    # The room, not each socket, is in the Channels group: it writes to local sockets directly.
    channel_layer_alias = None  # type: ignore[assignment]

    def __init__(self) -> None:
        super().__init__()
        self._outbox = Outbox()
        self._place: tuple[LiveRoom, Connection] | None = None
        self._writer: asyncio.Task[None] | None = None
        self._heartbeat: Timer | None = None
        self._unanswered_beats = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:  # Channels skips `disconnect` after an exception.
            self._leave()
            if self._writer:
                self._writer.cancel()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels' own hops to the database thread first, which would queue every stroke
        # behind somebody else's query.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        await self.accept()
        code = self.scope["url_route"]["kwargs"]["code"]
        visitor = await self._identify(code)
        if isinstance(visitor, Close):
            self._outbox.close(visitor)
        elif (room := await Hub.current().room(code)) is None:
            self._outbox.close(Close.NO_ROOM)
        elif connection := room.attach(visitor, self._outbox):
            self._place = room, connection
            self._heartbeat = Hub.current().clock.call_later(HEARTBEAT, self._beat)
        self._writer = asyncio.create_task(self._write())

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        self._unanswered_beats = 0
        if len(bytes_data or (text_data or "").encode()) > protocol.MAX_FRAME_BYTES:
            self._outbox.close(Close.TOO_LARGE)
        elif self._place:
            room, connection = self._place
            room.receive(connection, text_data or "")

    @database_sync_to_async
    def _identify(self, code: str) -> Visitor | Close:
        scope: Any = self.scope
        player = player_of(scope["session"], scope["user"])
        if player is None or player.banned_at or not player.name:
            return Close.UNKNOWN_PLAYER
        if not _CONNECTS.spend(str(player.pk)):
            return Close.FLOODING
        try:
            address = network_of((scope.get("client") or [""])[0])
            if find_room(code, scope["session"], address) is None:
                return Close.NO_ROOM
        except TooManyTriesError:
            return Close.FLOODING
        aliases = frozenset(map(str, player.former_guests.values_list("pk", flat=True)))
        return Visitor(str(player.pk), player.name, player.avatar, aliases)

    async def _write(self) -> None:
        # Each server has its own exception for a socket that is gone. It concerns nobody else.
        with contextlib.suppress(Exception):
            code = await self._outbox.pump(self.send)
            self._leave()
            await self.close(code.value)
        self._leave()

    def _beat(self) -> None:
        """A sleeping phone says no goodbye. Its silence is all there is to go by."""
        if self._unanswered_beats >= _UNANSWERED_BEATS_ALLOWED:
            self._leave()
        elif self._place:
            self._unanswered_beats += 1
            self._outbox.put(protocol.beat(self._place[0].now()))
            self._heartbeat = Hub.current().clock.call_later(HEARTBEAT, self._beat)

    def _leave(self) -> None:
        if self._heartbeat:
            self._heartbeat.cancel()
        if self._place:
            (room, connection), self._place = self._place, None
            room.detach(connection)
