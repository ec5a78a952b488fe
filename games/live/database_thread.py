from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from channels.db import database_sync_to_async
from django.db import DEFAULT_DB_ALIAS, connections

_T = TypeVar("_T")


class DatabaseThread:
    """A thread and a database connection of its own, so that it waits behind no request."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name, initializer=_connect_outside_the_pool)

    async def run(self, function: Callable[..., _T], *arguments: object) -> _T:
        call = database_sync_to_async(function, thread_sensitive=False, executor=self._thread)
        result: _T = await call(*arguments)
        return result

    async def close(self) -> None:
        await self.run(connections.close_all)
        self._thread.shutdown(wait=False)


def _connect_outside_the_pool() -> None:
    own = connections[DEFAULT_DB_ALIAS].copy()
    own.settings_dict["OPTIONS"].pop("pool", None)
    own.settings_dict["CONN_MAX_AGE"] = None
    connections[DEFAULT_DB_ALIAS] = own
