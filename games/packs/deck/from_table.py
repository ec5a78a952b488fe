"""Spreadsheets: a column for each kind of card, or one for the text and one for its kind."""

from collections.abc import Iterator

import regex
from django.utils.translation import gettext as _

from games.packs.deck import names
from games.packs.deck.cards import MAX_CARDS, Found, Kind, looks_like_a_prompt, typed_card
from games.packs.deck.from_lines import column_cards
from games.packs.reading.problems import UnreadableError
from games.packs.reading.tables import (
    SAMPLE_ROWS,
    TOP_ROWS,
    Row,
    column_named,
    first_wide,
    headings,
    sample_rows,
    table_rows,
    values,
)
from games.packs.reading.text import LETTER, label, shorten

_PICK = regex.compile(r"(?:^|pick\s*+)(\d{1,3})\b", regex.I)


def table_cards(text: str) -> Iterator[Found] | None:
    """None if `text` is not a table."""
    samples = {mark: sample_rows(text, mark) for mark in "\t;,|" if mark in text}
    for mark, sample in samples.items():
        if (top := _header(sample)) is not None:
            rows = table_rows(text, mark, MAX_CARDS)
            return _named(rows[top], rows[top + 1 :])
    for mark, sample in samples.items():
        if _is_grid(sample, mark, text):
            return _unnamed(table_rows(text, mark, MAX_CARDS))
    return None


def _header(rows: list[Row]) -> int | None:
    for index, row in enumerate(rows[:TOP_ROWS]):
        labels = set(map(label, row.cells))
        kinds = set(map(names.kind_named, row.cells)) - {None}
        parts = len(kinds) + sum(bool(labels & known) for known in (names.TEXT, names.PICK))
        # A kind beside a card is an ordinary row of a table with a type column.
        lone = parts == 1 and row.filled > 1 and _type_column(rows[index:]) is None
        if parts > 1 or (parts and labels & names.TYPE):
            return index
        if labels & names.TEXT and row.filled > 1 and _is_even(rows[index:]):
            return index
        if lone and index == 0 and len(rows) > 1 and _is_even(rows):
            return index
    return None


def _is_even(rows: list[Row]) -> bool:
    return all(len(row.cells) == len(rows[0].cells) for row in rows)


def _is_grid(rows: list[Row], mark: str, text: str) -> bool:
    """Cards have commas of their own, but with a space after them or inside a number."""
    if not rows:
        return False
    if _type_column(rows) is not None:
        return True
    lines = text[:100_000].split("\n")
    bare = regex.compile(rf"(?!(?<=\d),\d{{3}}){regex.escape(mark)}(?! )")
    top = [row for row in rows[:TOP_ROWS] if row.line <= len(lines)]
    wide = sum(len(row.cells) > 1 and bool(bare.search(lines[row.line - 1])) for row in top)
    if wide * 2 > len(top):
        return True
    spaced = len(rows) > 4 and len(rows[0].cells) == 2 and _is_even(rows)
    shares = sorted(_prompt_share(_sampled(rows, index)) for index in (0, 1))
    return spaced and shares[0] == 0 and shares[1] > 0.8


def _named(header: Row, rows: list[Row]) -> Iterator[Found]:
    picks = column_named(header.cells, names.PICK)
    kinds = {
        index: kind
        for index, cell in enumerate(header.cells)
        if (kind := names.kind_named(cell)) and not _is_numbers(_sampled(rows, index))
    }
    text = column_named(header.cells, names.TEXT)
    if text is None:
        return _by_column(rows, kinds, picks)
    types = _type_column(rows)
    if types is None:
        types = column_named(header.cells, names.TYPE)
    return _by_type(rows, text, types, picks)


def _unnamed(rows: list[Row]) -> Iterator[Found]:
    top = first_wide(rows)
    types = _type_column(rows[top:])
    columns = {
        index: cells
        for index in range(max(len(row.cells) for row in rows))
        if index != types and _holds_cards(cells := _sampled(rows[top:], index))
    }
    if not columns:
        return
    if types is not None:
        top += not names.kind_marked(rows[top].cell(types))
        yield from headings(rows[:top])
        text = max(columns, key=lambda index: sum(map(len, columns[index])))
        yield from _by_type(rows[top:], text, types, None)
    elif len(columns) == 1:
        yield from column_cards(values(rows, min(columns)))
    else:
        kinds: dict[int, Kind] = {
            index: "prompt" if _prompt_share(cells) >= 0.5 else "answer"
            for index, cells in columns.items()
        }
        prompts = [cells for index, cells in columns.items() if kinds[index] == "prompt"]
        if not prompts:
            raise _which_kind(rows[top], " ".join(rows[top].cells))
        # A header in words that aren't known still has no blank in it.
        first, *rest = prompts[0]
        top += not looks_like_a_prompt(first) and _prompt_share(rest) > 0.9
        yield from headings(rows[:top])
        yield from _by_column(rows[top:], kinds, None)


def _by_column(rows: list[Row], kinds: dict[int, Kind], picks: int | None) -> Iterator[Found]:
    for row in rows:
        for index, kind in kinds.items():
            if (text := row.cell(index)) and text.strip("-:"):
                yield typed_card(text, kind, _pick(row.cell(picks)))


def _by_type(rows: list[Row], text: int, types: int | None, picks: int | None) -> Iterator[Found]:
    for row in rows:
        if row.cell(text).strip("-:"):
            kind = names.kind_marked(row.cell(types))
            if kind is None and row.cell(types):
                raise _which_kind(row, row.cell(types))
            yield typed_card(row.cell(text), kind, _pick(row.cell(picks)))


def _which_kind(row: Row, text: str) -> UnreadableError:
    return UnreadableError(
        _("Line %(line)s has “%(text)s” where “prompt” or “answer” should say what the cards are.")
        % {"line": row.line, "text": shorten(text, 40)}
    )


def _type_column(rows: list[Row]) -> int | None:
    rows = [row for row in rows[:SAMPLE_ROWS] if row.filled > 1] if _mostly_wide(rows) else []
    for index in range(len(rows[0].cells) if rows else 0):
        marked = sum(1 for row in rows if names.kind_marked(row.cell(index)))
        if marked > 1 and marked >= 0.6 * len(rows):
            return index
    return None


def _mostly_wide(rows: list[Row]) -> bool:
    return sum(row.filled > 1 for row in rows) * 2 > len(rows)


def _sampled(rows: list[Row], index: int) -> list[str]:
    return values(rows[:SAMPLE_ROWS], index)


def _is_numbers(cells: list[str]) -> bool:
    return len(cells) > 1 and all(map(str.isdecimal, cells))


def _holds_cards(cells: list[str]) -> bool:
    """Numbers don't, and nor does a pack's name repeated down the page."""
    varied = len(cells) < 4 or len(set(cells)) * 2 > len(cells)
    return varied and any(map(LETTER.search, cells[len(cells) > 2 :]))


def _prompt_share(cells: list[str]) -> float:
    return sum(map(looks_like_a_prompt, cells)) / max(len(cells), 1)


def _pick(cell: str) -> int:
    return int(found[1]) if (found := _PICK.search(cell)) else 1
