import asyncio
from collections.abc import Callable
from typing import Protocol

from ..rules.base import Millis


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    """The event loop's time, in milliseconds. Tests put one of their own in its place."""

    def now(self) -> Millis:
        return int(asyncio.get_running_loop().time() * 1000)

    def call_later(self, delay: Millis, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(delay / 1000, callback)
