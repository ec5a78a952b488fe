"""Reads card packs from other games' files, spreadsheets and plain lines."""

import json

from games.packs.deck.cards import MAX_CARDS, DeckReading, collect
from games.packs.deck.from_json import json_cards, pack_name
from games.packs.deck.from_lines import line_cards
from games.packs.deck.from_table import table_cards
from games.packs.reading import MEGABYTE, is_json, parse_json, to_text
from games.rules.cards import Pack

__all__ = ["MAX_BYTES", "MAX_CARDS", "DeckReading", "read_deck", "write_deck"]

MAX_BYTES = 20 * MEGABYTE


def read_deck(source: bytes | str) -> DeckReading:
    text = to_text(source, MAX_BYTES)
    if is_json(text):
        value = parse_json(text, MAX_CARDS)
        return collect(pack_name(value), json_cards(value))
    cards = table_cards(text)
    return collect("", line_cards(text) if cards is None else cards)


def write_deck(pack: Pack) -> str:
    prompts = [{"text": prompt.text, "pick": prompt.pick} for prompt in pack.prompts]
    fields = {"name": pack.name, "prompts": prompts, "answers": pack.answers}
    return json.dumps(fields, ensure_ascii=False, indent=1) + "\n"
