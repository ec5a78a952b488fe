from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from channels.db import database_sync_to_async

_T = TypeVar("_T")


class Worker:
    """A thread of its own for database work, which so waits behind nobody else's."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix=name)

    async def run(self, function: Callable[..., _T], *arguments: object) -> _T:
        call = database_sync_to_async(function, thread_sensitive=False, executor=self._thread)
        result: _T = await call(*arguments)
        return result
