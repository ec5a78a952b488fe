"""Uvicorn's `send` waits for a slow reader. Daphne's would buffer a whole download in memory."""

import asyncio
from functools import partial
from typing import Any


class _Producer(asyncio.Event):
    """Twisted pauses it while the socket's buffer is full."""

    pauseProducing = asyncio.Event.clear  # noqa: N815
    resumeProducing = stopProducing = asyncio.Event.set  # noqa: N815


def with_backpressure(app: Any) -> Any:
    """It must be the outermost wrapper: only Daphne's own `send` leads to Twisted's request."""

    async def paced(scope: Any, receive: Any, send: Any) -> None:
        request = send.args[0] if isinstance(send, partial) else None
        if scope["type"] == "http" and hasattr(request, "registerProducer"):
            send = partial(_send_and_wait, request, send)
        await app(scope, receive, send)

    return paced


async def _send_and_wait(request: Any, send: Any, message: Any) -> None:
    if not message.get("more_body") or request.channel is None:
        await send(message)
        return
    ready = _Producer()
    ready.set()
    request.registerProducer(ready, streaming=True)
    try:
        await send(message)
        await ready.wait()
    finally:
        if request.channel is not None:  # Or the reader has left.
            request.unregisterProducer()
