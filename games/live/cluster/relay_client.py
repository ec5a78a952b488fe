"""One end of the relay: this process's sockets into a room that another one owns."""

import asyncio
import contextlib
import secrets

from ...rules.base import Millis
from ..clock import Clock
from ..connection import Arrival, FrameSink
from ..socket.protocol import Close, Frame, Request
from .channel_client import ChannelClient
from .messages import Attach, FromOwner, Sent, ToOwner

SILENCE_LIMIT: Millis = 3_500
_PATIENCE_SECONDS = 1.5
_GONE = -1
_MOST_SNAPSHOT_BYTES = 20 * 1024 * 1024


class RelayedHandle:
    def __init__(self, relay: "RelayClient", owner: str, outbox: FrameSink) -> None:
        self.key = secrets.token_hex(6)
        self.owner = owner
        self.outbox = outbox
        self.answered: asyncio.Future[bool] = asyncio.Future()
        self.sent = 0
        self._relay = relay
        self._snapshot_backlog = 0

    def now(self) -> Millis:
        return self._relay.now()

    def receive(self, frame: Frame, request: Request) -> None:
        self.sent += 1
        self._relay.tell(self.owner, [Sent(self.key, self.sent, frame)])

    def put_snapshot(self, frames: list[Frame]) -> None:
        """Unlike the owner's own, it is all in memory already, and so has to be counted."""
        self._snapshot_backlog += sum(map(len, frames))
        if self._snapshot_backlog > _MOST_SNAPSHOT_BYTES:
            self.outbox.close(Close.TOO_SLOW)
        self.outbox.put_lazily(map(self._taken, frames))

    def _taken(self, frame: Frame) -> Frame:
        self._snapshot_backlog -= len(frame)
        return frame

    def leave(self) -> None:
        if self._relay.handles.pop(self.key, None):
            self._relay.tell(self.owner, [Sent(self.key, _GONE)])


class RelayClient:
    """One per room and process. After any gap its sockets reconnect, and get a fresh snapshot."""

    def __init__(self, code: str, channel: ChannelClient, clock: Clock) -> None:
        self.code = code
        self.handles: dict[str, RelayedHandle] = {}
        self._channel = channel
        self._clock = clock
        self._stamp = (0, 0)
        self._heard_at = clock.now()
        self._offset = 0

    def now(self) -> Millis:
        return self._clock.now() + self._offset

    async def attach(self, owner: str, arrival: Arrival, outbox: FrameSink) -> RelayedHandle | None:
        """None means that the owner didn't answer, or has let the room go."""
        handle = RelayedHandle(self, owner, outbox)
        self.handles[handle.key] = handle
        self._channel.send(owner, Attach(self.code, handle.key, arrival, self._channel.address))
        with contextlib.suppress(TimeoutError):
            if await asyncio.wait_for(handle.answered, _PATIENCE_SECONDS):
                return handle
        handle.leave()
        return None

    def tell(self, owner: str, items: list[Sent]) -> None:
        self._channel.send(owner, ToOwner(self.code, items))

    def declined(self, key: str) -> None:
        if (handle := self.handles.get(key)) and not handle.answered.done():
            handle.answered.set_result(False)

    def deliver(self, envelope: FromOwner) -> None:
        epoch, seq = self._stamp
        if envelope.epoch < epoch:
            return  # From an owner that has yet to learn that it was replaced.
        if (envelope.epoch, envelope.seq) != (epoch, seq + 1):
            self._resync()
        self._stamp, self._heard_at = (envelope.epoch, envelope.seq), self._clock.now()
        self._offset = envelope.now - self._heard_at
        for parcel in envelope.parcels:
            for handle in filter(None, map(self.handles.get, parcel.keys)):
                self._hand_over(handle, parcel.content)

    def _hand_over(self, handle: RelayedHandle, content: Frame | list[Frame] | Close) -> None:
        if not handle.answered.done():
            whole = isinstance(content, Close) or str(content[:12]).startswith('{"t":"hello"')
            handle.answered.set_result(whole)
        if handle.answered.cancelled() or not handle.answered.result():
            return
        if isinstance(content, Frame):
            handle.outbox.put(content)
        elif isinstance(content, Close):
            handle.outbox.close(content)
        else:
            handle.put_snapshot(content)

    def tick(self) -> None:
        if self._clock.now() - self._heard_at > SILENCE_LIMIT:
            self._resync()
        for owner in {handle.owner for handle in self.handles.values()}:
            theirs = (handle for handle in self.handles.values() if handle.owner == owner)
            self.tell(owner, [Sent(handle.key, handle.sent, None) for handle in theirs])

    def _resync(self) -> None:
        for handle in list(self.handles.values()):
            if handle.answered.done():
                handle.leave()
                handle.outbox.close(Close.RECONNECT)
