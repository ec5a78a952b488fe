"""The difference between two JSON values. static/js/room/net/patches.js applies it."""

from collections.abc import Iterator
from typing import Any

Path = tuple[str | int, ...]
Change = tuple[Path] | tuple[Path, Any] | tuple[Path, int, int, list[Any]]
"""Deletes a key; sets a value; or in a list, from an index, replaces so many items with these."""


def diff(old: Any, new: Any, path: Path = ()) -> Iterator[Change]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        yield from (((*path, key),) for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield (*path, key), value
            elif old[key] != value:
                yield from diff(old[key], value, (*path, key))
    elif not (isinstance(old, list) and isinstance(new, list)):
        yield path, new
    elif len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before != after:
                yield from diff(before, after, (*path, index))
    else:
        start = _shared_start(old, new)
        end = _shared_start(old[start:][::-1], new[start:][::-1])
        yield path, start, len(old) - start - end, new[start : len(new) - end]


def apply(value: Any, changes: list[Any]) -> Any:
    """Returns the new value, and leaves the old one as it was."""
    for path, *change in changes:
        value = _changed(value, path, change)
    return value


def _changed(value: Any, path: list[Any], change: list[Any]) -> Any:
    match path, change:
        case [], [new]:
            return new
        case [], [start, count, items]:
            return value[:start] + items + value[start + count :]
        case [gone], []:
            return {key: each for key, each in value.items() if key != gone}
    key, copy = path[0], value.copy()
    copy[key] = _changed(
        value[key] if isinstance(value, list) else value.get(key), path[1:], change
    )
    return copy


def _shared_start(one: list[Any], other: list[Any]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
