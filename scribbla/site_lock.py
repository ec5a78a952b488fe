"""Servers with Redis share a site. One without it has the site to itself, or does not start.

The system or PostgreSQL holds the lock, so it ends with its process, however that ends.
"""

import logging
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from typing import Any

from django.conf import settings
from django.db import connection
from filelock import ReadWriteLock, Timeout

logger = logging.getLogger(__name__)

_TAKEN = (
    "Another Scribbla server is already using {}. Stop it first: "
    "two servers can share a site only if both have REDIS_URL."
)
# For a server that is just on its way out.
_SECONDS_TO_WAIT = 1


@cache
def hold() -> object:
    """Takes the lock for the rest of this process's life, or exits."""
    shared = bool(settings.REDIS_URL)
    name = connection.settings_dict["NAME"]
    if connection.vendor == "postgresql":
        advisory = _AdvisoryLock(shared)
        if not advisory.take():
            sys.exit(_TAKEN.format(f"the database {name}"))
        threading.Thread(target=advisory.keep, name="site lock", daemon=True).start()
        return advisory
    lock = ReadWriteLock(f"{name}.serving", _SECONDS_TO_WAIT)
    try:
        return lock.acquire_read() if shared else lock.acquire_write()
    except Timeout:
        sys.exit(_TAKEN.format(name))


class _AdvisoryLock:
    def __init__(self, shared: bool) -> None:
        self._function = "pg_advisory_lock_shared" if shared else "pg_advisory_lock"
        self._driver: Any = connection.Database  # type: ignore[attr-defined]
        self._parameters = connection.get_connection_params() | {"autocommit": True}

    def take(self) -> bool:
        self._session = self._driver.connect(**self._parameters)
        self._session.execute(f"SET lock_timeout = '{_SECONDS_TO_WAIT}s'")
        # A machine that loses power closes no connection.
        self._session.execute("SET idle_session_timeout = '15s'")
        try:
            self._session.execute(f"SELECT {self._function}(hashtext('scribbla_serving'))")
        except self._driver.errors.LockNotAvailable:
            self._session.close()
            return False
        return True

    def keep(self) -> None:
        """The lock goes with its connection, as when PostgreSQL restarts, and is taken again."""
        while True:
            time.sleep(1)
            with suppress(self._driver.Error):
                if not self._session.closed:
                    self._session.execute("SELECT")
                elif not self.take():
                    logger.error("Another server has taken the database over, so this one stops.")
                    os.kill(os.getpid(), signal.SIGTERM)
                    return
