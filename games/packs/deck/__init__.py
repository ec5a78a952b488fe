"""Reads card packs from other games' files, spreadsheets and plain lines."""

import json

from games.packs.deck.cards import MAX_CARDS, DeckReading, collect
from games.packs.deck.from_json import json_cards, pack_name
from games.packs.deck.from_lines import line_cards
from games.packs.deck.from_table import table_cards
from games.packs.reading import MEGABYTE, check_brackets, check_size, is_json, parse_json, to_text
from games.rules.cards import Pack

__all__ = ["MAX_BYTES", "MAX_CARDS", "DeckReading", "read_deck", "write_deck"]

MAX_BYTES = 20 * MEGABYTE


def read_deck(source: bytes | str) -> DeckReading:
    text = to_text(source, MAX_BYTES)
    if is_json(text):
        value = parse_json(text, MAX_CARDS)
        reading = collect(pack_name(value), json_cards(value))
    else:
        cards = table_cards(text)
        reading = collect("", line_cards(text) if cards is None else cards)
    # A pack can grow when it is written out, and its owner must be able to save it again.
    written = write_deck(reading.pack)
    check_size(written.encode(), MAX_BYTES)
    check_brackets(written, MAX_CARDS)
    return reading


def write_deck(pack: Pack) -> str:
    prompts = [{"text": prompt.text, "pick": prompt.pick} for prompt in pack.prompts]
    fields = {"name": pack.name, "prompts": prompts, "answers": pack.answers}
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"
