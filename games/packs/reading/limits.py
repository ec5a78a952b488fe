"""Refuses what is too large, before it costs much time or memory."""

from collections.abc import Iterable
from itertools import islice
from typing import TypeVar

from django.utils.translation import gettext as _

from games.packs.reading.problems import Dropped, UnreadableError

T = TypeVar("T")

MEGABYTE = 1024 * 1024
MAX_HEADINGS = 1000
_BRACKETS_PER_ITEM = 10


def too_many(limit: int) -> UnreadableError:
    return UnreadableError(
        _("This has more than %(limit)s entries. Split it into smaller parts.") % {"limit": limit}
    )


def at_most(limit: int, items: Iterable[T], spare: int = 0) -> list[T]:
    """Stops as soon as there are too many. `spare` allows for titles and headings."""
    taken = list(islice(items, limit + spare + 1))
    if len(taken) > limit + spare:
        raise too_many(limit)
    return taken


def counted(limit: int, found: Iterable[T]) -> list[T]:
    """What a reader has found. Its headings don't count towards the limit."""
    items = at_most(limit, found, spare=MAX_HEADINGS)
    if sum(not isinstance(item, Dropped) for item in items) > limit:
        raise too_many(limit)
    return items


def check_size(source: bytes | str, max_bytes: int) -> None:
    """Decoded text is measured in characters, less those that a browser adds to line ends."""
    added = source.count("\r\n") if isinstance(source, str) else 0
    if len(source) - added > max_bytes:
        raise UnreadableError(
            _("This is larger than %(limit)s MB. Split it into smaller parts.")
            % {"limit": max_bytes // MEGABYTE}
        )


def check_brackets(text: str, limit: int) -> None:
    """Empty brackets take twenty times their size in memory."""
    if text.count("[") + text.count("{") > limit * _BRACKETS_PER_ITEM:
        raise too_many(limit)
