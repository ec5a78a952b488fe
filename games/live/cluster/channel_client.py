"""This process's end of the channel layer. With Redis away, only other processes are cut off."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any, ClassVar

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from ..tasks import Tasks
from .messages import Message, decode, encode

_MOST_WAITING = 10_000

_Outgoing = tuple[str, dict[str, Any]]


class ChannelClient:
    """Sends in order, and never makes its caller wait. What can't be sent is dropped:
    receivers number what matters, and start afresh after a gap.
    """

    current: ClassVar["ChannelClient | None"] = None

    def __init__(self, tasks: Tasks, on_message: Callable[[Message], None]) -> None:
        ChannelClient.current = self
        self.address = f"{settings.REDIS_PREFIX}.{secrets.token_hex(16)}"
        self._loop = asyncio.get_running_loop()
        self._layer: Any = get_channel_layer()
        self._on_message = on_message
        self._channel = ""
        self._groups: dict[str, set[object]] = {}
        self._joined: set[str] = set()
        self._waiting: asyncio.Queue[_Outgoing | None] = asyncio.Queue(_MOST_WAITING)
        self._opened = asyncio.Event()
        self.join(self.address, self)
        tasks.repeat("receive from other processes", self._receive)
        tasks.repeat("reach other processes", self._send)

    def send(self, group: str, message: Message) -> None:
        """A process's address is a group too, with only itself in it."""
        self._queue((group, _envelope(message)))

    def announce(self, group: str, message: Message) -> None:
        """From any thread. This process hears it first, whether or not the layer works."""
        self._loop.call_soon_threadsafe(self._on_message, message)
        self._loop.call_soon_threadsafe(self._queue, (group, _envelope(message, self.address)))

    def join(self, group: str, member: object) -> None:
        """The process is in a group for as long as any of its members here is."""
        self._groups.setdefault(group, set()).add(member)
        self._queue(None)

    def leave(self, group: str, member: object) -> None:
        if (members := self._groups.get(group)) is not None:
            members.discard(member)
            if not members:
                del self._groups[group]
                self._queue(None)

    def _queue(self, item: _Outgoing | None) -> None:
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
        for group in self._groups.keys() - self._joined:
            await self._layer.group_add(group, self._channel)
            self._joined.add(group)
        for group in self._joined - self._groups.keys():
            await self._layer.group_discard(group, self._channel)
            self._joined.remove(group)

    async def _receive(self) -> float:
        self._channel = self._channel or await self._layer.new_channel()
        self._opened.set()
        while True:
            envelope = await self._layer.receive(self._channel)
            if envelope["except"] != self.address:
                self._on_message(decode(envelope["message"]))


def tell_live_rooms(group: str, message: Message) -> None:
    """From a page or a command, once its transaction is committed."""

    def send() -> None:
        if client := ChannelClient.current:
            client.announce(group, message)
        else:  # A management command has no rooms of its own.
            layer: Any = get_channel_layer()
            async_to_sync(layer.group_send)(group, _envelope(message))

    transaction.on_commit(send, robust=True)


def _envelope(message: Message, but_not_for: str = "") -> dict[str, Any]:
    return {"type": "scribbla.message", "message": encode(message), "except": but_not_for}
