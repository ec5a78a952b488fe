"""The owner's end of the relay: a room's sockets that are in other processes."""

import asyncio
from collections.abc import Iterator
from itertools import count

from ...rules.base import Millis
from ..room import LiveRoom, LocalHandle
from ..socket import protocol
from ..socket.protocol import Ack, Close, Frame
from .channel_client import ChannelClient
from .messages import Attach, FromOwner, Parcel, ToOwner, room_group

SILENCE_LIMIT: Millis = 6_000


class RemoteSocket:
    """Stands in for the socket's outbox."""

    def __init__(self, key: str, sockets: "RelayOwner") -> None:
        self.key = key
        self.handle: LocalHandle | None = None
        self.received = 0
        self.heard_at = sockets.room.now()
        self.closed = False
        self._sockets = sockets

    def put(self, frame: Frame) -> None:
        self._sockets.put(self.key, frame)

    def put_lazily(self, frames: Iterator[Frame]) -> None:
        self._sockets.put(self.key, list(frames))

    def close(self, code: Close) -> None:
        if not self.closed:
            self.closed = True
            self._sockets.put(self.key, code)
            asyncio.get_running_loop().call_soon(self._sockets.remove, self)


class RelayOwner:
    """Everything for them goes to the room's group, in envelopes stamped `(epoch, seq)`."""

    def __init__(self, room: LiveRoom, epoch: int, channel: ChannelClient) -> None:
        self.room = room
        self._epoch = epoch
        self._channel = channel
        self._sockets: dict[str, RemoteSocket] = {}
        self._parcels: list[Parcel] = []
        self._seq = count(1)

    def put(self, key: str, content: Frame | list[Frame] | Close) -> None:
        if not self._parcels:
            asyncio.get_running_loop().call_soon(self._seal)
        # A frame for many viewers crosses once.
        if self._parcels and self._parcels[-1].content is content:
            self._parcels[-1].keys.append(key)
        else:
            self._parcels.append(Parcel(content, [key]))

    def remove(self, socket: RemoteSocket) -> None:
        self._sockets.pop(socket.key, None)
        if socket.handle:
            socket.handle.leave()

    def attach(self, message: Attach) -> None:
        socket = self._sockets[message.key] = RemoteSocket(message.key, self)
        socket.handle = self.room.attach(message.arrival, socket)

    def receive(self, message: ToOwner) -> None:
        for sent in message.items:
            frame = sent.frame
            if (socket := self._sockets.get(sent.key)) is None or socket.handle is None:
                self.put(sent.key, Close.RECONNECT)
            elif sent.number != socket.received + (frame is not None):
                socket.close(Close.RECONNECT)
            else:
                socket.received, socket.heard_at = sent.number, self.room.now()
                if frame is not None and not isinstance(request := protocol.decode(frame), Ack):
                    socket.handle.receive(frame, request)

    def tick(self) -> None:
        for socket in self._sockets.values():
            if self.room.now() - socket.heard_at > SILENCE_LIMIT:
                socket.close(Close.RECONNECT)
        if self._sockets and not self._parcels:
            self._seal()

    def _seal(self) -> None:
        parcels, self._parcels, code = self._parcels, [], self.room.code
        envelope = FromOwner(code, self._epoch, next(self._seq), self.room.now(), parcels)
        self._channel.send(room_group(code), envelope)
