"""Drawings as files. Each is made once, and cached until newer ones push it out."""

import threading

from django.db import transaction
from django.db.models import Sum, Window

from accounts.waiting import release_database

from . import process_pool
from .export import formats
from .models import Export, Marks

CACHE_BYTES = 256 * 10**6

_locks = [threading.Lock() for _ in range(64)]


def export(digest: str, name: str, *, owner: object) -> bytes:
    """Raises TooHeavyError, and Marks.DoesNotExist if the drawing has just gone."""
    found = Export.objects.filter(marks=digest, name=name)
    if (file := found.first()) is None:
        release_database()
        # One at a time for each owner: nobody takes every worker, and no file is made twice.
        with _locks[hash(owner) % len(_locks)]:
            file = found.first() or _make(digest, name)
    if not file.size:
        raise process_pool.OutOfTimeError
    return bytes(file.content)


def _make(digest: str, name: str) -> Export:
    try:
        content = process_pool.run(formats.render, Marks.objects.get(pk=digest).stored, name)
    except process_pool.OutOfTimeError:
        content = b""  # Cached too, so that the time is spent only once.
    made = Export(marks_id=digest, name=name, size=len(content), content=content)
    with transaction.atomic():
        # It may have been deleted or redrawn in the meantime.
        if Marks.objects.select_for_update().filter(pk=digest).exists():
            Export.objects.bulk_create([made], ignore_conflicts=True)
    _evict()
    return made


def _evict() -> None:
    running = Export.objects.annotate(with_newer=Window(Sum("size"), order_by="-pk"))
    over = running.filter(with_newer__gt=CACHE_BYTES).order_by("-pk")
    if newest := over.values_list("pk", flat=True).first():
        Export.objects.filter(pk__lte=newest).delete()
