"""Rooms' time on a test server: it runs at any speed, stands still, or jumps ahead."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass

from games.live.clock import Clock


@dataclass(eq=False)
class _Timer:
    due: float
    callback: Callable[[], None]
    pending: list

    def cancel(self):
        if self in self.pending:
            self.pending.remove(self)


class SteeredClock(Clock):
    def __init__(self, scale):
        self._loop = asyncio.get_running_loop()
        self._scale = scale
        self._read_at = self._loop.time()
        self._now = self._read_at * 1000
        self._pending = []
        self._wake = self._loop.call_soon(self.skip, 0)

    def now(self):
        elapsed = self._loop.time() - self._read_at
        self._read_at += elapsed
        self._now += elapsed * 1000 * self._scale
        return int(self._now)

    def call_later(self, delay, callback):
        self._pending.append(timer := _Timer(self.now() + delay, callback, self._pending))
        self._wake_for_next()
        return timer

    def set_scale(self, scale):
        self.now()
        self._scale = scale
        self._wake_for_next()

    def skip(self, millis):
        """Each timer on the way rings in its turn, at its own time."""
        end = self.now() + millis
        while (timer := self._next()) and timer.due <= end:
            timer.cancel()
            self._now = max(self._now, timer.due)
            timer.callback()
        self._now = max(self._now, end)
        self._wake_for_next()

    def _next(self):
        return min(self._pending, key=lambda timer: timer.due, default=None)

    def _wake_for_next(self):
        self._wake.cancel()
        if timer := self._next():
            left = max(0, timer.due - self.now())
            if self._scale or not left:
                seconds = left and math.ceil(left / self._scale) / 1000
                self._wake = self._loop.call_later(seconds, self.skip, 0)


class SocketClock(Clock):
    """Flood limits refill by the rooms' time. Heartbeats keep real time, as browsers do."""

    def __init__(self, rooms_clock):
        self.now = rooms_clock.now
