"""How busy this process is, and what follows from that."""

import asyncio
import time
from collections import deque

from .rules.base import Millis

# From one display frame up. A longer batch costs delay, and saves about as much CPU.
_BATCH_INTERVALS: tuple[Millis, ...] = (16, 33, 50)
_BUSY, _QUIET, _FULL = 0.55, 0.27, 0.85
_NOTICEABLE_LAG, _LONGEST_BEARABLE_LAG = 0.015, 0.05


class Load:
    def __init__(self) -> None:
        self.busy = 0.0
        """The share of the last second that the event loop spent working."""
        self.lag = 0.0
        self.dropped_viewers = 0
        self._step = 0
        self._strained: deque[bool] = deque([False], maxlen=3)

    @property
    def batch_interval(self) -> Millis:
        return _BATCH_INTERVALS[self._step]

    @property
    def overloaded(self) -> bool:
        return all(self._strained)

    def note(self, busy: float, lag: float) -> None:
        self.busy, self.lag = busy, lag
        # Lag without work means that the core is being shared.
        step = self._step + (1 if busy > _BUSY or lag > _NOTICEABLE_LAG else -(busy < _QUIET))
        self._step = max(0, min(len(_BATCH_INTERVALS) - 1, step))
        self._strained.append(busy > _FULL or lag > _LONGEST_BEARABLE_LAG)

    async def watch(self) -> None:
        while True:
            began, worked = time.monotonic(), time.thread_time()
            await asyncio.sleep(1)
            elapsed = time.monotonic() - began
            self.note((time.thread_time() - worked) / elapsed, max(0, elapsed - 1))


load = Load()
