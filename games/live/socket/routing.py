from typing import Any

from channels.security.websocket import WebsocketDenier
from django.urls import re_path

from .consumer import RoomConsumer

_room: Any = RoomConsumer.as_asgi()
_screen: Any = RoomConsumer.as_asgi(projector=True)
_deny: Any = WebsocketDenier.as_asgi()

socket_patterns = [
    re_path(r"^r/(?P<code>[A-Z]{6})/socket/$", _room),
    re_path(r"^r/(?P<code>[A-Z]{6})/screen/socket/$", _screen),
    re_path(r"", _deny),
]
