"""Tells a spreadsheet from a list with separators in it, and reads it."""

from collections.abc import Iterable
from itertools import chain

import regex

from games.packs.reading.lines import BULLET, NUMBER
from games.packs.reading.tables import (
    TOP_ROWS,
    Row,
    first_wide,
    headings,
    sample_rows,
    table_rows,
    values,
)
from games.packs.reading.text import label
from games.packs.wordlist import names
from games.packs.wordlist.columns import (
    is_difficulties,
    is_numbers,
    named_entries,
    unnamed_entries,
)
from games.packs.wordlist.entries import MAX_ENTRIES, Found
from games.packs.wordlist.punctuation import masked

# With spaces around it, a bar names another answer, unless the table is Markdown's.
_BARRED = regex.compile(r"\s*+(?:\||[^|\n]*+(?<!\s)\|\S)")
_TELLING = names.WORD | names.DIFFICULTY | names.CATEGORY


def table_entries(text: str, column: int | None) -> Iterable[Found] | None:
    """None if `text` is not a table."""
    separators = "\t;,，；،" + ("|" if _BARRED.match(text) else "")
    samples = {mark: sample_rows(text, mark) for mark in separators if mark in text}
    for mark, sample in samples.items():
        if (top := _header(sample)) is not None:
            rows = table_rows(text, mark, MAX_ENTRIES)
            return named_entries(rows[top].cells, rows[top + 1 :], column)
    for mark, sample in samples.items():
        top = first_wide(sample)
        if mark != "|" and _is_grid(sample[top:], mark, text):
            rows = table_rows(text, mark, MAX_ENTRIES)
            if _tops_numbers(sample[top:]):
                return named_entries(rows[top].cells, rows[top + 1 :], column)
            return chain(headings(rows[:top]), unnamed_entries(rows[top:], column))
    return None


def _header(rows: list[Row]) -> int | None:
    """Column names are words too, so the rows below must bear a header out."""
    found = []
    for index, row in enumerate(rows[:TOP_ROWS]):
        labels = {label(cell) for cell in row.cells} - {""}
        known = labels & names.KNOWN
        if row.filled < 2 or not known:
            continue
        body = rows[index + 1 :]
        even = sum(len(other.cells) == len(row.cells) for other in body)
        fits = bool(body) and even >= 0.9 * len(body)
        word = bool(known & names.WORD)
        mostly_known = len(known) > 1 and len(known) * 2 > len(labels)
        if index == first_wide(rows):
            tall = len(body) >= len(labels) or label(row.cells[0]) in names.WORD
            hinted = bool(known & _TELLING) and fits and (tall or _has_traits(body))
            sure = hinted or (mostly_known and (word or fits))
        else:
            sure = (word and mostly_known) or (fits and word and _has_traits(body))
        if sure:
            found.append((not word, index))
    return min(found)[1] if found else None


def _is_grid(rows: list[Row], mark: str, text: str) -> bool:
    if len(rows) < 2:
        return False
    # Only the csv module's own quoting makes a cell, so look at the lines as typed too.
    lines = [line.strip(" ") for line in text[:100_000].split("\n")[rows[0].line - 1 :]]
    lines = [line for line in lines[:200] if line]
    if sum(mark in masked(line).strip(mark) for line in lines) * 2 <= len(lines):
        return False
    if mark != "\t" and all(BULLET.match(line) or NUMBER.match(line) for line in lines):
        return False
    if all(": " in row.cells[0] for row in rows):
        return False  # Named groups, such as "Pets: cat, dog".
    width = len(rows[0].cells)
    even = sum(len(row.cells) == width for row in rows)
    if even >= 0.8 * len(rows) and _has_traits(rows):
        return True
    if even < len(rows) or len(rows) < width:
        return False
    runs_on = not any(row.cells[-1] for row in rows)
    typed = width > 2 and mark + " " in lines[0]
    return not runs_on and not typed


def _has_traits(rows: list[Row]) -> bool:
    """Whether some column holds numbers, levels or categories, as no list's would."""
    for index in range(len(rows[0].cells)):
        cells = values(rows, index)
        below_a_name = cells[1:] if len(cells) > 2 else cells
        if len(cells) > 1 and (is_difficulties(cells) or is_numbers(below_a_name)):
            return True
        if len(cells) > 3 and len(set(cells)) * 3 <= len(cells) * 2:
            return True
    return False


def _tops_numbers(rows: list[Row]) -> bool:
    """Whatever its language, a name above a column of numbers belongs to a header."""
    return len(rows) > 2 and any(
        name and not is_numbers([name]) and is_numbers(values(rows[1:], index))
        for index, name in enumerate(rows[0].cells)
    )
