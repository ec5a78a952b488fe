"""This process's end of the channel layer."""

import asyncio
from collections.abc import Callable
from typing import Any

from channels.layers import get_channel_layer

from .tasks import Tasks

Message = dict[str, Any]
_MOST_WAITING = 10_000


class Post:
    """Sends in order, and never makes its caller wait. What can't be sent is dropped:
    receivers number what matters, and start afresh after a gap.
    """

    def __init__(self, tasks: Tasks, on_message: Callable[[Message], None]) -> None:
        self.address = ""
        self.opened = asyncio.Event()
        self._layer: Any = get_channel_layer()
        self._on_message = on_message
        self._waiting: asyncio.Queue[tuple[str, tuple[Any, ...]]] = asyncio.Queue(_MOST_WAITING)
        tasks.repeat("receive from other processes", self._receive)
        tasks.repeat("reach other processes", self._send)

    def send(self, address: str, message: Message) -> None:
        self._queue("send", address, message)

    def broadcast(self, group: str, message: Message) -> None:
        self._queue("group_send", group, message)

    async def join(self, group: str) -> None:
        await self.opened.wait()
        await self._layer.group_add(group, self.address)

    def leave(self, group: str) -> None:
        self._queue("group_discard", group, self.address)

    def _queue(self, method: str, *arguments: Any) -> None:
        if not self._waiting.full():
            self._waiting.put_nowait((method, arguments))

    async def _send(self) -> float:
        while True:
            method, arguments = await self._waiting.get()
            try:
                await getattr(self._layer, method)(*arguments)
            except Exception:
                while not self._waiting.empty():
                    self._waiting.get_nowait()
                raise

    async def _receive(self) -> float:
        if not self.address:
            self.address = await self._layer.new_channel()
            self.opened.set()
        while True:
            self._on_message(await self._layer.receive(self.address))
