"""Identical drawings are stored once, for as long as anything refers to them.

Both functions lock the stored row first, so that it can't go just as it is being shared.
"""

from functools import lru_cache
from hashlib import sha256

from django.db import transaction

from .models import Marks


@lru_cache(maxsize=1)
def digest_of(stored: str) -> str:
    """Cached, because everyone in a room may save the same page at once."""
    return sha256(stored.encode()).hexdigest()


def hold(stored: str) -> tuple[str, bool]:
    """Gives its key, and whether it is new. Refer to that key in the same transaction."""
    marks, created = (
        Marks.objects.select_for_update()
        .only("pk")
        .get_or_create(pk=digest_of(stored), defaults={"size": len(stored), "stored": stored})
    )
    return marks.pk, created


@transaction.atomic
def release(digest: str) -> None:
    """Call this after dropping a reference."""
    marks = Marks.objects.select_for_update().only("pk").filter(pk=digest).first()
    if marks and not (
        marks.artworks.exists() or marks.reports.exists() or marks.reported_entries.exists()
    ):
        marks.delete()
