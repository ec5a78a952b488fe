"""A finished drawing: only the marks that show, each with its timing. This is what is stored."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Annotated

import msgspec

from .log import MAX_ENTRIES, MAX_POINTS
from .marks import Clear, Entry, Fill, Redo, Remove, Shape, Stroke, Undo

MAX_BYTES = 10 * 1024 * 1024
"""The largest drawing as JSON, with room to spare."""
_LONGEST = 2**40
Time = Annotated[int, msgspec.Meta(ge=0, le=_LONGEST)]


class Timed(msgspec.Struct, array_like=True, forbid_unknown_fields=True):
    started: Time
    ended: Time
    mark: Stroke | Shape | Fill


Picture = Annotated[list[Timed], msgspec.Meta(max_length=MAX_ENTRIES)]


class _Stored(msgspec.Struct, tag_field="version", tag=1):
    marks: Picture


def standing(entries: Iterable[Entry]) -> list[Entry]:
    """The entries whose marks show: not undone, cleared or removed."""
    log: list[Entry | None] = []
    done: dict[int, list[int]] = defaultdict(list)
    undone: dict[int, list[tuple[int, Entry | None]]] = defaultdict(list)
    for entry in entries:
        match entry.mark:
            case Undo():
                index = done[entry.author].pop()
                undone[entry.author].append((index, log[index]))
                log[index] = None
            case Redo():
                index, restored = undone[entry.author].pop()
                done[entry.author].append(index)
                log[index] = restored
            case _:
                done[entry.author].append(len(log))
                undone[entry.author].clear()
                log.append(entry)

    showing: list[Entry] = []
    removed: set[int] = set()
    for entry in filter(None, reversed(log)):
        if isinstance(entry.mark, Clear):
            break
        if isinstance(entry.mark, Remove):
            removed.add(entry.mark.author)
        elif entry.author not in removed:
            showing.append(entry)
    return showing[::-1]


def picture_of(showing: Sequence[Entry]) -> Picture:
    """Drops who drew what, and counts time from the first mark."""
    start = min((entry.started for entry in showing), default=0)
    return [
        Timed(entry.started - start, entry.ended - start, entry.mark)
        for entry in showing
        if isinstance(entry.mark, Stroke | Shape | Fill)
    ]


def checked(marks: object) -> Picture:
    """Validates marks from outside, already parsed as JSON. Raises msgspec.ValidationError."""
    try:
        return within_limit(msgspec.convert(marks, Picture))
    except UnicodeError as error:
        raise msgspec.ValidationError(str(error)) from None


def within_limit(picture: Picture) -> Picture:
    if sum(timed.mark.point_count() for timed in picture) > MAX_POINTS:
        raise msgspec.ValidationError(f"a drawing has at most {MAX_POINTS} points")
    return picture


def encode(picture: Picture) -> str:
    return msgspec.json.encode(_Stored(picture)).decode()


def decode(stored: str) -> Picture:
    return msgspec.json.decode(stored, type=_Stored).marks
