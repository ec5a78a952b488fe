import asyncio
import contextvars
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

logger = logging.getLogger(__name__)

_T = TypeVar("_T")


class Tasks:
    """A process's background work."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, _T]) -> asyncio.Task[_T]:
        # An empty context, or the task would inherit a request's executor and outlive it.
        task = asyncio.create_task(work, context=contextvars.Context())
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    def repeat(self, what: str, work: Callable[[], Awaitable[float]]) -> None:
        """`work` returns how many seconds to wait. If it fails, it is soon tried again."""

        async def forever() -> None:
            failing = False
            while True:
                try:
                    pause, failing = await work(), False
                except Exception as error:
                    if not failing:
                        logger.error("Could not %s: %r", what, error)
                    pause, failing = 0.5, True
                await asyncio.sleep(pause)

        self.spawn(forever())

    async def cancel(self) -> None:
        # Again and again: Python 3.11's `wait_for`, which Redis's client uses, can swallow one.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.1)
