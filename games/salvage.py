"""Opens saved JSON that no longer fits its types, as after a setting was taken away."""

from contextlib import suppress
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import msgspec

_T = TypeVar("_T")


def salvage(data: Any, kind: type[_T]) -> _T:
    """Each field that is unknown or no longer valid takes its default, and the rest stays.

    Raises msgspec.ValidationError if that is not enough.
    """
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError:
        if (struct := _struct_for(data, kind)) is None:
            raise
    kept = {}
    for field in msgspec.structs.fields(struct):
        with suppress(msgspec.ValidationError, KeyError):
            kept[field.name] = salvage(data[field.encode_name], field.type)
    try:
        salvaged: _T = struct(**kept)
    except (TypeError, ValueError) as error:
        raise msgspec.ValidationError(str(error)) from None
    return salvaged


def _struct_for(data: Any, kind: Any) -> Any:
    """The member of a union that the data's tag names, or the struct itself."""
    for member in get_args(kind) if get_origin(kind) in (Union, UnionType) else [kind]:
        config = getattr(member, "__struct_config__", None)
        if config and isinstance(data, dict) and data.get(config.tag_field) == config.tag:
            return member
    return None
