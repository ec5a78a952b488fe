"""The other side of the relay: this process's sockets into a room that another one owns."""

import asyncio
import contextlib
import secrets

import msgspec

from ..protocol import Close, Frame, Request
from ..rules.base import Millis
from ..rules.roster import Visitor
from .clock import Clock
from .connection import Mailbox
from .post import Message, Post

SILENCE_LIMIT: Millis = 3_500
_PATIENCE_SECONDS = 1.5
_GONE = -1
_MOST_SNAPSHOT_BYTES = 20 * 1024 * 1024


class RelayedPlace:
    def __init__(self, relay: "Relay", owner: str, outbox: Mailbox) -> None:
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
        self._relay.tell(self.owner, [(self.key, self.sent, frame)])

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
        if self._relay.places.pop(self.key, None):
            self._relay.tell(self.owner, [(self.key, _GONE, None)])


class Relay:
    """One per room and process. After any gap its sockets reconnect, and get a fresh snapshot."""

    def __init__(self, code: str, post: Post, clock: Clock) -> None:
        self.code = code
        self.places: dict[str, RelayedPlace] = {}
        self._post = post
        self._clock = clock
        self._stamp = (0, 0)
        self._heard_at = clock.now()
        self._offset = 0

    def now(self) -> Millis:
        return self._clock.now() + self._offset

    async def attach(
        self, owner: str, visitor: Visitor | None, outbox: Mailbox
    ) -> RelayedPlace | None:
        """None means that the owner didn't answer, or has let the room go."""
        place = RelayedPlace(self, owner, outbox)
        self.places[place.key] = place
        details = {
            "key": place.key,
            "visitor": msgspec.to_builtins(visitor),
            "from": self._post.address,
        }
        self._post.send(owner, {"type": "relay.attach", "code": self.code, **details})
        with contextlib.suppress(TimeoutError):
            if await asyncio.wait_for(place.answered, _PATIENCE_SECONDS):
                return place
        place.leave()
        return None

    def tell(self, owner: str, items: list[tuple[str, int, Frame | None]]) -> None:
        self._post.send(owner, {"type": "relay.frames", "code": self.code, "items": items})

    def declined(self, key: str) -> None:
        if (place := self.places.get(key)) and not place.answered.done():
            place.answered.set_result(False)

    def deliver(self, envelope: Message) -> None:
        epoch, seq = self._stamp
        if envelope["epoch"] < epoch:
            return  # From an owner that has yet to learn that it was replaced.
        if (envelope["epoch"], envelope["seq"]) != (epoch, seq + 1):
            self._resync()
        self._stamp, self._heard_at = (envelope["epoch"], envelope["seq"]), self._clock.now()
        self._offset = envelope["now"] - self._heard_at
        for content, keys in envelope["items"]:
            for place in filter(None, map(self.places.get, keys)):
                self._hand_over(place, content)

    def _hand_over(self, place: RelayedPlace, content: Frame | list[Frame] | int) -> None:
        if not place.answered.done():
            whole = isinstance(content, int) or str(content[:12]).startswith('{"t":"hello"')
            place.answered.set_result(whole)
        if place.answered.cancelled() or not place.answered.result():
            return
        if isinstance(content, Frame):
            place.outbox.put(content)
        elif isinstance(content, int):
            place.outbox.close(Close(content))
        else:
            place.put_snapshot(content)

    def tick(self) -> None:
        if self._clock.now() - self._heard_at > SILENCE_LIMIT:
            self._resync()
        for owner in {place.owner for place in self.places.values()}:
            theirs = (place for place in self.places.values() if place.owner == owner)
            self.tell(owner, [(place.key, place.sent, None) for place in theirs])

    def _resync(self) -> None:
        for place in list(self.places.values()):
            if place.answered.done():
                place.leave()
                place.outbox.close(Close.RECONNECT)
