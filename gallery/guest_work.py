"""Shows a guest's drawings to whoever is asked "Was that you?"."""

from contextlib import suppress
from typing import Any

from django.dispatch import receiver

from accounts.guest_work import thumbnail_requested
from accounts.models import Player

from . import exports
from .models import Artwork
from .process_pool import TooHeavyError


@receiver(thumbnail_requested)
def draw_thumbnail(guest: Player, key: str, **_: Any) -> bytes | None:
    with suppress(Artwork.DoesNotExist, TooHeavyError):
        return exports.export(guest.artworks.get(pk=key).marks_id, "thumbnail.png", owner=guest.pk)
    return None
