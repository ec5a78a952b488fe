"""Spaces out page requests and new sockets, so that a crowd at the door stalls no game.

Each runs in a thread, and the event loop would have to win the GIL back from all of them.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# A turn ends after this long regardless, so that a slow request holds up no other.
_LONGEST_TURN = 0.05


class AdmissionGate:
    def __init__(self) -> None:
        self._gate = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        await self._gate.acquire()
        ended = False

        def end() -> None:
            nonlocal ended
            if not ended:
                ended = True
                self._gate.release()

        timer = asyncio.get_running_loop().call_later(_LONGEST_TURN, end)
        try:
            yield
        finally:
            timer.cancel()
            end()
