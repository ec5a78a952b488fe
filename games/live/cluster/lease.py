import time

from django.conf import settings

from ...storage import lease_table
from ..database_thread import DatabaseThread

# A process stops acting this long before another may take its rooms.
_MARGIN_SECONDS = 0.5


class Lease:
    """Whether this process may still act on its rooms. One that is alone always may."""

    def __init__(self) -> None:
        self.needed = bool(settings.REDIS_URL)
        self.good_until = 0.0
        self._thread = DatabaseThread("lease")

    def holds(self) -> bool:
        return not self.needed or time.monotonic() < self.good_until

    async def renew(self, owner: str) -> float:
        """Returns the new value for `good_until`."""
        asked_at = time.monotonic()
        await self._thread.run(lease_table.renew, owner)
        return asked_at + lease_table.SECONDS - _MARGIN_SECONDS

    async def give_up(self, owner: str) -> None:
        self.good_until = 0
        if self.needed:
            await self._thread.run(lease_table.give_up, owner)
            await self._thread.close()
