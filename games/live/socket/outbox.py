"""One socket's queue of frames, paced by what its browser has acknowledged.

Uvicorn's `send` blocks on a stalled reader and Daphne's buffers without end.
With a window neither happens, and a room never has to wait for a socket.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine, Iterator
from typing import Any

from . import eager
from .protocol import Close, Frame

WINDOW = 128 * 1024
MAX_BACKLOG = 2 * 1024 * 1024

Send = Callable[[Any], Coroutine[Any, Any, None]]


class Outbox:
    def __init__(self, send: Send, on_close: Callable[[Close], None]) -> None:
        self.close_code: Close | None = None
        self._send = send
        self._on_close = on_close
        self._queue: deque[Frame | Iterator[Frame]] = deque()
        self._backlog = 0
        self._unacknowledged: deque[int] = deque()
        self._in_flight = 0
        self._acknowledged = 0
        self._blocked: asyncio.Task[None] | None = None

    def put(self, frame: Frame) -> None:
        if self.close_code:
            return
        if not (self._queue or self._blocked or self._in_flight >= WINDOW):
            self._write(frame)
            return
        self._queue.append(frame)
        self._backlog += len(frame)
        if self._backlog > MAX_BACKLOG:
            self.close(Close.TOO_SLOW)

    def put_lazily(self, frames: Iterator[Frame]) -> None:
        """For snapshots: each frame is made only when the window has room for it."""
        if not self.close_code:
            self._queue.append(frames)
            self._drain()

    def acknowledge(self, frames: int) -> bool:
        """Says whether this acknowledged anything new."""
        news = min(frames - self._acknowledged, len(self._unacknowledged))
        for _ in range(news):
            self._in_flight -= self._unacknowledged.popleft()
            self._acknowledged += 1
        self._drain()
        return news > 0

    def close(self, code: Close) -> None:
        if self.close_code is None:
            self.close_code = code
            self._queue.clear()
            # Not at once: the room may be in the middle of a step.
            asyncio.get_running_loop().call_soon(self._on_close, code)

    def _drain(self) -> None:
        while self._queue and not self._blocked and self._in_flight < WINDOW:
            head = self._queue[0]
            if isinstance(head, Frame):
                self._queue.popleft()
                self._backlog -= len(head)
                self._write(head)
            elif (frame := next(head, None)) is None:
                self._queue.popleft()
            else:
                self._write(frame)

    def _write(self, frame: Frame) -> None:
        self._in_flight += len(frame)
        self._unacknowledged.append(len(frame))
        try:
            self._blocked = eager.start(self._send({"type": "websocket.send", "text": frame}))
        except Exception:  # Each server has its own for a socket that is gone.
            self.close(Close.RECONNECT)
        if self._blocked:
            self._blocked.add_done_callback(self._unblock)

    def _unblock(self, send: asyncio.Task[None]) -> None:
        self._blocked = None
        if send.cancelled() or send.exception():
            self.close(Close.RECONNECT)
        self._drain()
