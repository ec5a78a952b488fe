"""The owner's side of the relay: a room's sockets that are in other processes."""

import asyncio
from collections.abc import Iterator
from itertools import count
from typing import Any

import msgspec

from .. import protocol
from ..protocol import Ack, Close, Frame
from ..rules.base import Millis
from ..rules.roster import Visitor
from .messages import room_group
from .post import Message, Post
from .room import LiveRoom, LocalPlace

SILENCE_LIMIT: Millis = 6_000


class RemoteSocket:
    """Stands in for the socket's outbox."""

    def __init__(self, key: str, sockets: "RemoteSockets") -> None:
        self.key = key
        self.place: LocalPlace | None = None
        self.received = 0
        self.heard_at = sockets.room.now()
        self.closed = False
        self._sockets = sockets

    def put(self, frame: Frame) -> None:
        self._sockets.post(self.key, frame)

    def put_lazily(self, frames: Iterator[Frame]) -> None:
        self._sockets.post(self.key, list(frames))

    def close(self, code: Close) -> None:
        if not self.closed:
            self.closed = True
            self._sockets.post(self.key, int(code))
            asyncio.get_running_loop().call_soon(self._sockets.remove, self)


class RemoteSockets:
    """Everything for them goes to the room's group, in envelopes stamped `(epoch, seq)`."""

    def __init__(self, room: LiveRoom, epoch: int, post: Post) -> None:
        self.room = room
        self._epoch = epoch
        self._post = post
        self._sockets: dict[str, RemoteSocket] = {}
        self._items: list[tuple[Any, list[str]]] = []
        self._seq = count(1)

    def post(self, key: str, content: Frame | list[Frame] | int) -> None:
        if not self._items:
            asyncio.get_running_loop().call_soon(self._seal)
        # A frame for many viewers crosses once.
        if self._items and self._items[-1][0] is content:
            self._items[-1][1].append(key)
        else:
            self._items.append((content, [key]))

    def remove(self, socket: RemoteSocket) -> None:
        self._sockets.pop(socket.key, None)
        if socket.place:
            socket.place.leave()

    def handle(self, message: Message) -> None:
        if message["type"] == "relay.attach":
            socket = self._sockets[message["key"]] = RemoteSocket(message["key"], self)
            socket.place = self.room.attach(
                msgspec.convert(message["visitor"], Visitor | None), socket
            )
            return
        # Each socket's frames are numbered. With none, the number says how many were sent.
        for key, number, frame in message["items"]:
            if (found := self._sockets.get(key)) is None or found.place is None:
                self.post(key, int(Close.RECONNECT))
            elif number != found.received + (frame is not None):
                found.close(Close.RECONNECT)
            else:
                found.received, found.heard_at = number, self.room.now()
                if frame is not None and not isinstance(request := protocol.decode(frame), Ack):
                    found.place.receive(frame, request)

    def tick(self) -> None:
        for socket in self._sockets.values():
            if self.room.now() - socket.heard_at > SILENCE_LIMIT:
                socket.close(Close.RECONNECT)
        if self._sockets and not self._items:
            self._seal()

    def _seal(self) -> None:
        items, self._items = self._items, []
        stamp = {"epoch": self._epoch, "seq": next(self._seq), "now": self.room.now()}
        code = self.room.code
        self._post.send(
            room_group(code), {"type": "room.frames", "code": code, "items": items, **stamp}
        )
