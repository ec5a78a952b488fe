"""A poor mobile link between a browser and the server, on loopback."""

import asyncio
import contextlib
import threading
import time

from .server import free_port

ONE_WAY_SECONDS = 0.15
BYTES_PER_SECOND = 50_000
# What a browser's console says of a link that dropped.
COMPLAINTS = ("WebSocket connection", "net::ERR_")


class SlowLink:
    def __init__(self, server, slow=True):
        self.slow = slow
        """Turn it off while a page loads, where that is not the subject."""
        self._port, self._server_port = free_port(), server.port
        self.url = f"http://127.0.0.1:{self._port}"
        self._loop = asyncio.new_event_loop()
        self._writers = set()
        self._silent = set()
        # All connections share each direction's bandwidth.
        self._busy_until = {"up": 0, "down": 0}

    def __enter__(self):
        listen = asyncio.start_server(self._connect, "127.0.0.1", self._port)
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._listener = asyncio.run_coroutine_threadsafe(listen, self._loop).result()
        return self

    def __exit__(self, *exception):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)

    def go_silent(self, *directions):
        """As in a tunnel: nothing gets through, and neither end is told."""
        self._silent.update(directions or self._busy_until)

    def cut(self):
        """Both ends learn that their connections are gone."""
        self.go_silent()
        asyncio.run_coroutine_threadsafe(self._abort(), self._loop).result()

    def mend(self):
        self.cut()
        self._silent.clear()

    async def _abort(self):
        for writer in list(self._writers):
            writer.transport.abort()

    async def _close(self):
        self._listener.close()
        await self._abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})

    async def _connect(self, browser_reader, browser_writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self._server_port)
        self._writers |= {browser_writer, server_writer}
        if not self._silent:
            await asyncio.gather(
                self._carry(browser_reader, server_writer, "up"),
                self._carry(server_reader, browser_writer, "down"),
            )
        for writer in (browser_writer, server_writer):
            self._writers.remove(writer)
            writer.close()

    def _arrival(self, size, direction):
        if not self.slow:
            return 0
        start = max(time.monotonic(), self._busy_until[direction])
        self._busy_until[direction] = start + size / BYTES_PER_SECOND
        return self._busy_until[direction] + ONE_WAY_SECONDS

    async def _carry(self, reader, writer, direction):
        under_way = asyncio.Queue()

        async def deliver():
            while parcel := await under_way.get():
                await asyncio.sleep(parcel[0] - time.monotonic())
                if direction not in self._silent and not writer.is_closing():
                    writer.write(parcel[1])
            writer.close()

        delivery = asyncio.create_task(deliver())
        with contextlib.suppress(ConnectionError):
            while data := await reader.read(4096):
                under_way.put_nowait((self._arrival(len(data), direction), data))
        under_way.put_nowait(None)
        await delivery
