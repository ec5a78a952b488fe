"""A finished drawing: only the marks that show, each with its timing. This is what is stored."""

from typing import Annotated

import msgspec

from .marks import MAX_ENTRIES, MAX_POINTS, Fill, Shape, Stroke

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
