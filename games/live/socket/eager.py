"""Python 3.12's eager tasks, for 3.11: most sends finish at once, and need no task at all."""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any


def start(work: Coroutine[Any, Any, None]) -> asyncio.Task[None] | None:
    """Runs `work` until it first has to wait. Returns a task only if it does."""
    try:
        waiting_on = work.send(None)
    except StopIteration:
        return None
    return asyncio.create_task(_finish(work, waiting_on))


async def _finish(work: Coroutine[Any, Any, None], waiting_on: object) -> None:
    await _resume(work, waiting_on)


@types.coroutine
def _resume(work: Coroutine[Any, Any, None], waiting_on: object) -> Generator[Any, None, None]:
    yield waiting_on
    yield from work.__await__()
