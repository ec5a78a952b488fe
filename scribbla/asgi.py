"""One app for Uvicorn and Daphne alike."""

import gc
import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scribbla.settings")
django.setup(set_prefix=False)

from games.lifespan import lifespan
from games.live.hub import Hub
from games.routing import socket_patterns

from . import assets
from .origin import SameOriginOnly
from .proxy import behind_public_address

assets.collect()
# What is loaded by now stays for good. Scanning it again and again would stall every game.
gc.freeze()

_django = ASGIHandler()


async def _pages(scope: Any, receive: Any, send: Any) -> None:
    if scope["path"].startswith(settings.STATIC_URL):
        await _django(scope, receive, send)
    else:
        async with Hub.current().turnstile.turn():
            await _django(scope, receive, send)


_router = ProtocolTypeRouter(
    {
        "http": _pages,
        "websocket": SameOriginOnly(URLRouter(socket_patterns)),
        "lifespan": lifespan,
    }
)


@behind_public_address
async def application(scope: Any, receive: Any, send: Any) -> None:
    Hub.current()  # Its background work starts with the first request of any kind.
    await _router(scope, receive, send)
