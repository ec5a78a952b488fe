"""Reads card packs from other games' files, spreadsheets and plain lines."""

from games.packs.deck.cards import MAX_CARDS, DeckReading, collect
from games.packs.deck.from_json import json_cards, pack_name
from games.packs.deck.from_lines import line_cards
from games.packs.deck.from_table import table_cards
from games.packs.deck.writing import write_deck
from games.packs.reading.json5 import is_json, parse_json
from games.packs.reading.limits import MEGABYTE
from games.packs.reading.source import to_text

__all__ = ["MAX_BYTES", "DeckReading", "read_deck", "write_deck"]

MAX_BYTES = 20 * MEGABYTE


def read_deck(source: bytes | str) -> DeckReading:
    text = to_text(source, MAX_BYTES)
    if is_json(text):
        value = parse_json(text, MAX_CARDS)
        return collect(pack_name(value), json_cards(value))
    cards = table_cards(text)
    return collect("", line_cards(text) if cards is None else cards)
