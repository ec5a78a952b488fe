"""This process's end of the channel layer. With Redis away, only other processes are cut off."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any, ClassVar

from channels.layers import get_channel_layer
from django.conf import settings

from .tasks import Tasks

Message = dict[str, Any]
_MOST_WAITING = 10_000


class Post:
    """Sends in order, and never makes its caller wait. What can't be sent is dropped:
    receivers number what matters, and start afresh after a gap.
    """

    current: ClassVar["Post | None"] = None

    def __init__(self, tasks: Tasks, on_message: Callable[[Message], None]) -> None:
        Post.current = self
        self.address = f"{settings.REDIS_PREFIX}.{secrets.token_hex(16)}"
        self._loop = asyncio.get_running_loop()
        self._layer: Any = get_channel_layer()
        self._on_message = on_message
        self._channel = ""
        self._groups: set[str] = set()
        self._joined: set[str] = set()
        self._waiting: asyncio.Queue[tuple[str, Message] | None] = asyncio.Queue(_MOST_WAITING)
        self._opened = asyncio.Event()
        self.join(self.address)
        tasks.repeat("receive from other processes", self._receive)
        tasks.repeat("reach other processes", self._send)

    def send(self, group: str, message: Message) -> None:
        """A process's address is a group too, with only itself in it."""
        self._queue((group, message))

    def announce(self, group: str, message: Message) -> None:
        """From any thread. This process hears it first, whether or not the layer works."""
        self._loop.call_soon_threadsafe(self._on_message, message)
        self._loop.call_soon_threadsafe(self.send, group, {**message, "skip": self.address})

    def join(self, group: str) -> None:
        self._groups.add(group)
        self._queue(None)

    def leave(self, group: str) -> None:
        self._groups.discard(group)
        self._queue(None)

    def _queue(self, item: tuple[str, Message] | None) -> None:
        if not self._waiting.full():
            self._waiting.put_nowait(item)

    async def _send(self) -> float:
        await self._opened.wait()
        await self._update_groups()
        while True:
            item = await self._waiting.get()
            try:
                await (self._layer.group_send(*item) if item else self._update_groups())
            except Exception:
                while not self._waiting.empty():
                    self._waiting.get_nowait()
                raise

    async def _update_groups(self) -> None:
        for group in self._groups - self._joined:
            await self._layer.group_add(group, self._channel)
            self._joined.add(group)
        for group in self._joined - self._groups:
            await self._layer.group_discard(group, self._channel)
            self._joined.remove(group)

    async def _receive(self) -> float:
        self._channel = self._channel or await self._layer.new_channel()
        self._opened.set()
        while True:
            message = await self._layer.receive(self._channel)
            if message.get("skip") != self.address:
                self._on_message(message)
