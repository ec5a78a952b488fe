"""One app for Uvicorn and Daphne alike."""

import os

import django
from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.handlers.asgi import ASGIHandler

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scribbla.settings")
django.setup(set_prefix=False)

from games.lifespan import lifespan
from games.routing import socket_patterns

from . import assets
from .origin import SameOriginOnly

assets.collect()

application = ProtocolTypeRouter(
    {
        "http": ASGIHandler(),
        "websocket": SameOriginOnly(AuthMiddlewareStack(URLRouter(socket_patterns))),
        "lifespan": lifespan,
    }
)
