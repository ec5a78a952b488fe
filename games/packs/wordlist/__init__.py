"""Reads a word list in whatever form someone typed or saved it."""

from games.packs.reading.json5 import is_json, parse_json
from games.packs.reading.limits import MEGABYTE
from games.packs.reading.source import to_text
from games.packs.wordlist.columns import WhichColumnError
from games.packs.wordlist.entries import MAX_ENTRIES, WordReading, collect
from games.packs.wordlist.from_json import json_entries
from games.packs.wordlist.from_lines import line_entries
from games.packs.wordlist.from_table import table_entries
from games.packs.wordlist.punctuation import without_comments
from games.packs.wordlist.writing import write_words

__all__ = ["MAX_BYTES", "WhichColumnError", "WordReading", "read_words", "write_words"]

MAX_BYTES = 2 * MEGABYTE


def read_words(source: bytes | str, column: int | None = None) -> WordReading:
    """`column` answers a `WhichColumnError`, and is ignored where there is nothing to ask."""
    text = without_comments(to_text(source, MAX_BYTES))
    if is_json(text):
        return collect(json_entries(parse_json(text, MAX_ENTRIES), column))
    entries = table_entries(text, column)
    return collect(line_entries(text) if entries is None else entries)
