"""One socket's queue of frames, paced by what its browser has acknowledged.

Uvicorn's `send` blocks on a stalled reader and Daphne's buffers without end.
With a window neither happens, and a room never has to wait for a socket.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from typing import Any

from ..protocol import Close, Frame

WINDOW = 128 * 1024
MAX_BACKLOG = 2 * 1024 * 1024


class Outbox:
    def __init__(self) -> None:
        self.close_code: Close | None = None
        self._queue: deque[Frame | Iterator[Frame]] = deque()
        self._backlog = 0
        self._unacknowledged: deque[int] = deque()
        self._in_flight = 0
        self._acknowledged = 0
        self._wake = asyncio.Event()

    def put(self, frame: Frame) -> None:
        self._backlog += len(frame)
        if self._backlog > MAX_BACKLOG:
            self.close(Close.TOO_SLOW)
        self._enqueue(frame)

    def put_lazily(self, frames: Iterator[Frame]) -> None:
        """For snapshots: each frame is made only when the window has room for it."""
        self._enqueue(frames)

    def acknowledge(self, frames: int) -> bool:
        """Says whether this acknowledged anything new."""
        news = min(frames - self._acknowledged, len(self._unacknowledged))
        for _ in range(news):
            self._in_flight -= self._unacknowledged.popleft()
            self._acknowledged += 1
        if self._queue:
            self._wake.set()
        return news > 0

    def close(self, code: Close) -> None:
        if self.close_code is None:
            self.close_code = code
            self._queue.clear()
            self._wake.set()

    async def pump(self, send: Callable[[Any], Awaitable[None]]) -> Close:
        """Sends frames until the outbox is closed, and returns why it was."""
        while self.close_code is None:
            if not self._queue or self._in_flight >= WINDOW:
                self._wake.clear()
                await self._wake.wait()
            elif (frame := self._take()) is not None:
                self._in_flight += len(frame)
                self._unacknowledged.append(len(frame))
                await send({"type": "websocket.send", "text": frame})
        return self.close_code

    def _enqueue(self, item: Frame | Iterator[Frame]) -> None:
        if self.close_code is None:
            self._queue.append(item)
            self._wake.set()

    def _take(self) -> Frame | None:
        head = self._queue[0]
        if isinstance(head, Frame):
            self._queue.popleft()
            self._backlog -= len(head)
            return head
        frame = next(head, None)
        if frame is None:
            self._queue.popleft()
        return frame
