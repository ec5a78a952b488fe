"""The rows of a spreadsheet that was pasted, or saved as CSV."""

import csv
import io
from collections.abc import Iterator, Set
from itertools import islice
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.packs.reading.limits import MEGABYTE, at_most
from games.packs.reading.problems import Dropped, UnreadableError, heading
from games.packs.reading.text import label, tidy

TOP_ROWS = 12
"""How far down a table's header may be, under a title and export details."""
SAMPLE_ROWS = 200
_MAX_COLUMNS = 200


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def values(rows: list[Row], index: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(index))]


def column_named(header: list[str], names: Set[str]) -> int | None:
    return next((index for index, cell in enumerate(header) if label(cell) in names), None)


def first_wide(rows: list[Row]) -> int:
    """A title fills a single cell."""
    return next((index for index, row in enumerate(rows[:3]) if row.filled > 1), 0)


def headings(rows: list[Row]) -> list[Dropped]:
    return [heading(" ".join(row.cells)) for row in rows]


def sample_rows(text: str, separator: str) -> list[Row]:
    """The top of `text` as if it were a table, to tell whether it is one."""
    rows: list[Row] = []
    try:
        for row in islice(_rows(text[: MEGABYTE // 8], separator, strict=False), SAMPLE_ROWS):
            rows.append(row)
    except UnreadableError:
        pass
    return rows


def table_rows(text: str, separator: str, limit: int) -> list[Row]:
    try:
        return at_most(limit, _rows(text, separator, strict=True), spare=TOP_ROWS)
    except _BadRowError:
        if separator != "\t":
            raise
    # Cells pasted from a spreadsheet keep their quotation marks unescaped.
    return at_most(limit, _rows(text, separator, strict=True, quoted=False), spare=TOP_ROWS)


class _BadRowError(UnreadableError):
    def __init__(self, line: int) -> None:
        super().__init__(
            _("Line %(line)s has a stray quotation mark, or is too long for a table.")
            % {"line": line}
        )


def _rows(text: str, separator: str, *, strict: bool, quoted: bool = True) -> Iterator[Row]:
    reader = csv.reader(
        (line.rstrip(" \n") + "\n" for line in io.StringIO(text)),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=strict,
    )
    line = 1
    try:
        for cells in reader:
            if any(cells):
                if any(cells[_MAX_COLUMNS:]):
                    raise _BadRowError(line)
                row = Row(line, [tidy(cell) if cell else "" for cell in cells[:_MAX_COLUMNS]])
                if row.filled:
                    yield row
            line = reader.line_num + 1
    except csv.Error:
        raise _BadRowError(line) from None
