"""A word list as text that reads back the same."""

from collections.abc import Sequence

import regex

from games.packs.reading.lines import NUMBER
from games.packs.reading.text import label
from games.packs.wordlist.names import WORD
from games.packs.wordlist.punctuation import SEPARATORS
from games.packs.wordlist.spaces import runs_together
from games.rules.words import Word

_PLAIN = regex.compile(rf'(?!\d+\s|sep=)[\pL\pN][^"#{SEPARATORS}]*+(?<![:：])')


def write_words(words: Sequence[Word]) -> str:
    """One entry a line, as a table if any has a difficulty or a category."""
    plain = all(word == Word(word.text, also=word.also) for word in words)
    return "".join(f"{line}\n" for line in (_lines(words) if plain else _table(words)))


def _lines(words: Sequence[Word]) -> list[str]:
    lines = [_cell(word.text, *word.also) for word in words]
    if runs_together(lines):
        lines = [line if line.startswith('"') else f'"{line}"' for line in lines]
    if lines and label(lines[0]) in WORD:
        # Give the reader a real header to take, or it would take the first word.
        lines.insert(0, "word")
    return lines


def _table(words: Sequence[Word]) -> list[str]:
    rows = [("word", "difficulty", "category")]
    for word in words:
        category = word.category and _cell(word.category)
        rows.append((_cell(word.text, *word.also), word.difficulty, category))
    # The reader tries semicolons before commas, and could find a header inside a cell.
    separator = ";" if any(";" in cell for row in rows for cell in row) else ","
    return [separator.join(row) for row in rows]


def _cell(*parts: str) -> str:
    """Quotes more than the csv module would: also what looks like a comment or a heading."""
    text = " | ".join(parts)
    if all(map(_PLAIN.fullmatch, parts)) and not NUMBER.match(text):
        return text
    return '"' + text.replace('"', '""') + '"'
