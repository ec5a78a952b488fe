"""The JSON of Scribbla, JSON Against Humanity, Massive Decks, Many Decks and their kin."""

import html
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import regex

from games.packs.deck import names
from games.packs.deck.cards import MAX_CARDS, Card, Kind, typed_card
from games.packs.reading.limits import MAX_HEADINGS, too_many
from games.packs.reading.problems import bad_field
from games.packs.reading.text import label
from games.rules.cards import BLANK

_NAMES = ("name", "packName", "title")
_WRAPPERS = frozenset({"cards", "packs", "decks", "deck", "pack", "data"})
_MAX_FIELDS = 1000
_HTML = regex.compile(r"(<br ?/?>)|</?(?:i|b|u|em|strong|small)>|(&#?\w{1,8};)", regex.I)

# Every card repeats the same few keys.
_label = lru_cache(maxsize=64)(label)


def pack_name(value: object) -> str:
    """Empty for a file of several packs."""
    if isinstance(value, list) and len(value) == 1:
        return pack_name(value[0])
    if not isinstance(value, dict):
        return ""
    name = next((value[key] for key in _NAMES if isinstance(value.get(key), str)), None)
    return pack_name(value.get("packs") or value.get("deck")) if name is None else str(name)


def json_cards(value: object, path: str = "") -> Iterator[Card]:
    if isinstance(value, list):
        for index, item in enumerate(_counted(value)):
            yield from json_cards(item, f"{path}[{index}]")
    elif isinstance(value, str):
        yield typed_card(value)
    elif not isinstance(value, dict) or len(value) > _MAX_FIELDS:
        raise bad_field(path or "prompts")
    elif "text" in value:
        yield _loose_card(value, path)
    else:
        yield from _pack(value, f"{path}." if path else "")


def _counted(items: list[Any]) -> list[Any]:
    if len(items) > MAX_CARDS + MAX_HEADINGS:
        raise too_many(MAX_CARDS)
    return items


def _pack(fields: dict[str, Any], prefix: str) -> Iterator[Card]:
    piles = {key: kind for key in fields if (kind := names.kind_named(key))}
    # The compact form's "packs" only index the cards beside them, so piles come first.
    for key, kind in piles.items():
        if not isinstance(fields[key], list):
            raise bad_field(prefix + key)
        for index, item in enumerate(_counted(fields[key])):
            card = _card(item, kind, f"{prefix}{key[:40]}[{index}]")
            yield _from_html(card) if key in ("blackCards", "whiteCards") else card
    if piles:
        return
    inner = [key for key in fields if label(key) in _WRAPPERS and _is_nested(fields[key])]
    inner = inner or [key for key, value in fields.items() if _is_pack(value)]
    if not inner:
        raise bad_field(prefix + "prompts")
    for key in inner:
        yield from json_cards(fields[key], prefix + key[:40])


def _is_nested(value: object) -> bool:
    return isinstance(value, list | dict)


def _is_pack(value: object) -> bool:
    return isinstance(value, dict) and any(map(names.kind_named, value))


def _loose_card(fields: dict[str, Any], path: str) -> Card:
    """A card in a list of both kinds."""
    key = next((key for key in fields if _label(key[:40]) in names.TYPE), None)
    if key is None:
        kind = typed_card(_text(fields["text"], f"{path}.text")).kind
    elif isinstance(fields[key], str) and (marked := names.kind_marked(fields[key])):
        kind = marked
    else:
        raise bad_field(f"{path}.{key}")
    return _card(fields, kind, path)


def _card(item: object, kind: Kind, path: str) -> Card:
    if isinstance(item, list):
        return Card(kind, " ".join(_line(line, path) for line in item))
    if not isinstance(item, dict):
        return Card(kind, _text(item, path))
    text = _text(item.get("text", item.get("content")), f"{path}.text")
    key = next((key for key in item if _label(key[:40]) in names.PICK), "pick")
    pick = item.get(key)
    if kind == "answer" or pick is None:
        return Card(kind, text)
    if not regex.fullmatch(r"\d{1,9}(?:\.0)?", number := str(pick)):
        raise bad_field(f"{path}.{key}")
    return Card(kind, text, int(float(number)))


def _text(value: object, path: str) -> str:
    if isinstance(value, str):
        return value
    # Cardcast gives the pieces between the blanks.
    if isinstance(value, list) and all(isinstance(piece, str) for piece in value):
        return BLANK.join(value)
    raise bad_field(path)


def _line(parts: object, path: str) -> str:
    """A line of a Massive Decks call, where an object without text is a blank."""
    pieces: list[str] = []
    for part in parts if isinstance(parts, list) else [parts]:
        if isinstance(part, dict) and "text" not in part:
            # Two blanks side by side would read as one.
            pieces.append(f" {BLANK}" if pieces and pieces[-1].endswith(BLANK) else BLANK)
        elif text := _text(part["text"] if isinstance(part, dict) else part, path):
            pieces.append(text)
    return "".join(pieces)


def _from_html(card: Card) -> Card:
    """Packs with these fields were made for web pages, and carry their line breaks and styles."""
    text = _HTML.sub(lambda found: " " if found[1] else html.unescape(found[2] or ""), card.text)
    return Card(card.kind, text, card.pick)
