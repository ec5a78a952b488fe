"""What "Was that you?" shows of a guest's work. Other apps answer in their own `guest_work`."""

from typing import Any

from django.dispatch import Signal

from .models import Player

thumbnail_requested = Signal()
"""Sent with `guest` and `key`. A receiver returns a PNG if that guest has such a drawing."""


def thumbnail(guest: Player, key: str) -> bytes | None:
    answers: Any = thumbnail_requested.send(Player, guest=guest, key=key)
    return next((png for _, png in answers if png), None)
