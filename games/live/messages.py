"""How the rest of the site reaches live rooms: through the channel layer."""

from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from accounts.models import Player

from .post import Post

SITE_GROUP = "site"


def room_group(code: str) -> str:
    return f"room.{code}"


def room_closed(code: str) -> None:
    _send(room_group(code), {"type": "room.closed", "code": code})


def player_changed(player: Player) -> None:
    details = {"player": str(player.pk), "name": player.name, "avatar": player.avatar}
    _send(SITE_GROUP, {"type": "player.changed", **details})


def player_in_doubt(player: Player) -> None:
    """A socket is authenticated once, so this makes the player's sockets connect again."""
    _send(SITE_GROUP, {"type": "player.in_doubt", "player": str(player.pk)})


def player_deleted(player_id: str) -> None:
    _send(SITE_GROUP, {"type": "player.deleted", "player": player_id})


def blocklist_changed() -> None:
    _send(SITE_GROUP, {"type": "blocklist.changed"})


def _send(group: str, message: dict[str, Any]) -> None:
    def send() -> None:
        if post := Post.current:
            post.announce(group, message)
        else:  # A management command has no rooms of its own.
            layer: Any = get_channel_layer()
            async_to_sync(layer.group_send)(group, message)

    transaction.on_commit(send, robust=True)
