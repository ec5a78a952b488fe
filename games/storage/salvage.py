"""Opens saved JSON that no longer fits its types, as after a setting was taken away."""

from contextlib import suppress
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import msgspec
from msgspec import ValidationError

_T = TypeVar("_T")


def salvage(data: Any, kind: type[_T]) -> _T:
    """Each field that is unknown or no longer valid takes its default, and the rest stays.

    Raises msgspec.ValidationError if that is not enough.
    """
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except ValidationError:
        if not isinstance(data, dict):
            raise
        salvaged: _T = (_dict if get_origin(kind) is dict else _struct)(data, kind)
        return salvaged


def _dict(data: dict[str, Any], kind: Any) -> Any:
    (key_kind, value_kind), kept = get_args(kind), {}
    for key, value in data.items():
        with suppress(ValidationError):
            kept[key_kind(key)] = salvage(value, value_kind)
    return kept


def _struct(data: dict[str, Any], kind: Any) -> Any:
    struct = _member_named_by_tag(data, kind)
    fields, valid = msgspec.structs.fields(struct), {}
    for field in fields:
        with suppress(ValidationError, KeyError):
            valid[field.name] = salvage(data[field.encode_name], field.type)
    kept = {field.name: valid.pop(field.name, None) for field in fields if field.required}
    if None in kept.values():
        raise ValidationError(f"{struct.__name__} lacks a field that it needs")
    # One at a time, since the struct itself may refuse a value.
    for name, value in valid.items():
        with suppress(ValueError):
            struct(**kept, **{name: value})
            kept[name] = value
    return struct(**kept)


def _member_named_by_tag(data: dict[str, Any], kind: Any) -> Any:
    for member in get_args(kind) if get_origin(kind) in (Union, UnionType) else [kind]:
        config = getattr(member, "__struct_config__", None)
        if config and data.get(config.tag_field) == config.tag:
            return member
    raise ValidationError("its kind no longer exists")
