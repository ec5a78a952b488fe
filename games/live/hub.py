"""The rooms that this process has in memory."""

import asyncio
import contextvars
import logging
from collections.abc import Coroutine
from random import Random, SystemRandom
from typing import Any

from channels.layers import get_channel_layer

from .. import housekeeping, store
from ..packs import builtin
from ..protocol import Close
from ..rules.room import Room
from ..rules.roster import Visitor
from .clock import Clock
from .messages import PLAYERS_GROUP, room_group
from .room import LiveRoom
from .saver import Saver

logger = logging.getLogger(__name__)

_SWEEP_INTERVAL = 60 * 60


class Hub:
    _current: "Hub | None" = None

    @classmethod
    def current(cls) -> "Hub":
        """Started on first use, because Daphne sends no lifespan events."""
        return cls._current or cls(Clock(), SystemRandom())

    def __init__(self, clock: Clock, rng: Random) -> None:
        Hub._current = self
        self.clock = clock
        self.rooms: dict[str, LiveRoom] = {}
        self.saver = Saver(on_saved=self._evict_if_idle)
        self._rng = rng
        self._layer: Any = get_channel_layer()
        self._tasks: set[asyncio.Task[Any]] = set()
        self._loading: dict[str, asyncio.Task[bool]] = {}
        self._channel = self._spawn(self._open_channel())
        self._spawn(self._listen())
        self._spawn(self.saver.run())
        self._spawn(self._keep_house())

    async def room(self, code: str) -> LiveRoom | None:
        while code not in self.rooms:
            if code not in self._loading:
                self._loading[code] = self._spawn(self._load(code))
            if not await asyncio.shield(self._loading[code]):
                return None
        return self.rooms[code]

    async def shut_down(self) -> None:
        await self.saver.flush()
        for room in list(self.rooms.values()):
            room.stop(Close.RECONNECT)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        Hub._current = None

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        # An empty context, or the task would inherit a request's executor and outlive it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _load(self, code: str) -> bool:
        try:
            saved = await self.saver.on_thread(store.load, code)
            if saved is None:
                return False
            await self._layer.group_add(room_group(code), await self._channel)
            rules = Room(*saved, builtin.word_lists(), self._rng)
            room = LiveRoom(code, rules, self.clock, self.saver.mark, self._forget)
            self.rooms[code] = room
            self.saver.track(room)
            return True
        finally:
            del self._loading[code]

    async def _keep_house(self) -> None:
        while True:
            more = False
            try:
                more = await self.saver.on_thread(housekeeping.sweep)
            except Exception:
                logger.exception("Could not delete what has expired")
            await asyncio.sleep(1 if more else _SWEEP_INTERVAL)

    def _evict_if_idle(self, room: LiveRoom) -> None:
        if room.idle:
            room.stop(Close.RECONNECT)

    def _forget(self, room: LiveRoom) -> None:
        self.saver.forget(room)
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            self._spawn(self._leave_group(room.code))

    async def _leave_group(self, code: str) -> None:
        await self._layer.group_discard(room_group(code), await self._channel)

    async def _open_channel(self) -> str:
        channel: str = await self._layer.new_channel()
        await self._layer.group_add(PLAYERS_GROUP, channel)
        return channel

    async def _listen(self) -> None:
        channel = await self._channel
        while True:
            self._dispatch(await self._layer.receive(channel))

    def _dispatch(self, message: dict[str, Any]) -> None:
        match message:
            case {"type": "room.closed", "code": code} if code in self.rooms:
                self.rooms[code].stop(Close.NO_ROOM)
            case {"type": "player.changed", "player": player, "name": name, "avatar": avatar}:
                for room in list(self.rooms.values()):
                    room.reintroduce(Visitor(player, name, avatar))
            case {"type": "player.in_doubt", "player": player}:
                for room in self.rooms.values():
                    for connection in room.audience:
                        if connection.player == player:
                            connection.outbox.close(Close.RECONNECT)
