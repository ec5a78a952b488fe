"""Word lists as JSON: strings, records, or groups of either."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.utils.translation import gettext as _
from msgspec.structs import replace

from games.packs.reading.limits import too_many
from games.packs.reading.problems import bad_field
from games.packs.reading.tables import Row
from games.packs.reading.text import label, tidy
from games.packs.wordlist import names
from games.packs.wordlist.columns import ask, named_entries, unnamed_entries
from games.packs.wordlist.entries import MAX_ENTRIES, Entry, Found
from games.packs.wordlist.from_lines import line_entries

_MAX_FIELDS = 50
_WORD_FIELDS = names.WORD | names.MAYBE_WORD
_WRAPPERS = {"data", "list", "items", "results"}
_ABOUT_THE_LIST = names.OTHER | {"name", "title", "version", "meta", "metadata", "authors"}


def json_entries(value: object, column: int | None, path: str = "") -> Iterator[Found]:
    if isinstance(value, list):
        yield from _list(value, column, path)
    elif isinstance(value, dict):
        yield from _object(value, column, path)
    elif isinstance(value, str):
        yield from line_entries(value)
    else:
        raise bad_field(path)


def _list(items: list[Any], column: int | None, path: str) -> Iterator[Found]:
    if len(items) > MAX_ENTRIES:
        raise too_many(MAX_ENTRIES)
    items = [item for item in items if item is not None]
    if items and all(isinstance(item, list) for item in items):
        yield from _rows(items, column, path)
    elif items and all(isinstance(item, dict) and not _is_group(item) for item in items):
        yield from _records(items, column)
    else:
        for index, item in enumerate(items):
            if isinstance(item, dict) and not _is_group(item):
                yield from _records([item], column)
            elif isinstance(item, dict | list | bool):
                yield from json_entries(item, column, f"{path}[{index}]")
            else:
                yield Entry(str(item))


def _object(fields: dict[str, Any], column: int | None, path: str) -> Iterator[Found]:
    if len(fields) > MAX_ENTRIES:
        raise too_many(MAX_ENTRIES)
    labelled = {label(key): value for key, value in fields.items()}
    groups = [key for key, value in fields.items() if isinstance(value, list | dict)]
    listed = [key for key in fields if label(key) in names.WORD]
    groups = listed or [key for key in groups if label(key) not in _ABOUT_THE_LIST]
    if not groups or (not listed and all(_is_record(fields[key]) for key in groups)):
        yield from _mapping(fields, column, path)
        return
    if len(groups) > 1 and all(label(key) in names.LANGUAGES for key in groups):
        choice = ask([*groups, _("All of them")], column)
        groups = groups[choice : choice + 1] or groups

    own_name = _text(labelled.get("category") or labelled.get("name")) if path else ""
    for key in groups:
        name = label(key)
        level = key if name in names.DIFFICULTIES else ""
        plain = level or name in _WRAPPERS or name in names.KNOWN
        for found in json_entries(fields[key], column, f"{path[-100:]}.{key[:100]}".lstrip(".")):
            if isinstance(found, Entry):
                category = found.category or (own_name if plain else key)
                found = replace(found, difficulty=found.difficulty or level, category=category)
            yield found


def _mapping(fields: dict[str, Any], column: int | None, path: str) -> Iterator[Found]:
    """Keys with one thing each. The words may be the keys or the things."""
    if all(label(key) in _ABOUT_THE_LIST for key in fields):
        raise bad_field(f"{path}.words".lstrip("."))
    records = [value for value in fields.values() if isinstance(value, dict)]
    if not records:
        rows = [Row(0, [tidy(key), _text(value)]) for key, value in fields.items()]
        yield from unnamed_entries(rows, column)
    elif any(label(key) in _WORD_FIELDS for key in records[0]):
        yield from _records(records, column)
    else:
        keyed = [{"word": key, **value} for key, value in fields.items() if isinstance(value, dict)]
        yield from _records(keyed, column)


def _rows(items: list[list[Any]], column: int | None, path: str) -> Iterator[Found]:
    width = len(items[0])
    flat = not any(isinstance(cell, list | dict) for item in items for cell in item)
    if flat and width <= min(len(items) + 2, _MAX_FIELDS) and {*map(len, items)} == {width}:
        rows = [Row(0, [_text(cell) for cell in item]) for item in items]
        if any(label(cell) in names.WORD for cell in rows[0].cells):
            yield from named_entries(rows[0].cells, rows[1:], column)
        else:
            yield from unnamed_entries(rows, column)
    else:
        for index, item in enumerate(items):
            yield from _list(item, column, f"{path}[{index}]")


def _records(records: list[dict[str, Any]], column: int | None) -> Iterator[Entry]:
    header = list(islice(dict.fromkeys(key for record in records for key in record), _MAX_FIELDS))
    rows = [Row(0, [_text(record.get(key)) for key in header]) for record in records]
    return named_entries(header, rows, column)


def _is_group(fields: dict[str, Any]) -> bool:
    return any(
        isinstance(value, list | dict) and (label(key) in names.WORD or label(key) in _WRAPPERS)
        for key, value in fields.items()
    )


def _is_record(value: object) -> bool:
    if not isinstance(value, dict) or _is_group(value):
        return False
    return not any(
        isinstance(field, list | dict) and label(key) not in names.ALSO | names.OTHER
        for key, field in value.items()
    )


def _text(value: object) -> str:
    if isinstance(value, list):
        return "|".join(map(_text, value))
    return "" if value is None or isinstance(value, dict | bool) else tidy(str(value))
