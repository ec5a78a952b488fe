"""What the readers of word lists and card packs have in common."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple, TypeVar

import chardet
import pyjson5
import regex
from django.utils.translation import gettext as _
from msgspec import Struct

T = TypeVar("T")

MEGABYTE = 1024 * 1024
TOP_ROWS = 12
"""How far down a table's header may be, under a title and export details."""
_SAMPLE_ROWS = 200
_MAX_COLUMNS = 200
_MAX_SHOWN = 100
_BRACKETS_PER_ITEM = 10

_MARKUP = regex.compile(r"\s*+(?:\{\\rtf|<\?xml|<!doctype|<html)", regex.I)
# A code fence from a chat, and the line that tells Excel the separator.
_WRAPPING = regex.compile(r"^(?:```\w*+|\Asep=[,;|\t])[ \t]*+$", regex.M)
_JSON_START = regex.compile(
    r"""(?:\s++|//.*+|/\*(?s:.*?)\*/)*+
    (?: \{\s*+(?:["'}/]|\w++\s*+:|\Z) | \[\s*+(?:["'\[\]{/]|[\d.]++\s*+[,\]]\s*+(?!\pL)|\Z) )""",
    regex.X,
)
# Joiners stay, because Persian, Indic scripts and emoji are spelled with them.
_UNSEEN = regex.compile(
    r"\x1b\[[\d;]*+m|[[\p{Cc}\p{Cs}\p{Bidi_Control}\xad\u200b\u2060\ufeff]--[\t-\r\x85]]+", regex.V1
)
_PILE_OF_MARKS = regex.compile(r"\pM{64}")
BULLET = regex.compile(r"(?:[-*+–—]\s++(?:\[[ xX]\]\s++)?|[•◦▪▫‣●○■·・\uf0b7]\s*+)")
NUMBER = regex.compile(r"\(?\d{1,6}(?:[.:](?!\d)|[)）、．]|\s[-–]\s)\s*+(?=\S)")


class UnreadableError(Exception):
    """Its text is a message for the user."""


class Dropped(Struct, frozen=True):
    text: str
    reason: str


class Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return len(self.cells) - self.cells.count("")


def shorten(text: str, length: int = _MAX_SHOWN) -> str:
    text = tidy(text[: length * 10])
    # A pile of accents that is cut short has to be tidied again.
    return text if len(text) <= length else shorten(text[: length - 1] + "…", length)


def too_long(text: str, limit: int) -> Dropped:
    return Dropped(shorten(text), _("longer than %(limit)s characters") % {"limit": limit})


def repeated(text: str) -> Dropped:
    return Dropped(shorten(text), _("a repeat"))


def heading(text: str) -> Dropped:
    return Dropped(shorten(text), _("a heading"))


def nothing_found() -> UnreadableError:
    return UnreadableError(_("There are no words or cards in this."))


def all_dropped(dropped: list[Dropped]) -> UnreadableError:
    if not dropped:
        return nothing_found()
    return UnreadableError(
        _("Nothing in this can be played. “%(text)s” was left out: %(reason)s.")
        % {"text": dropped[-1].text, "reason": dropped[-1].reason}
    )


def bad_field(field: str) -> UnreadableError:
    return UnreadableError(
        _("The field “%(field)s” is missing or holds the wrong kind of value.")
        % {"field": shorten(field)}
    )


def too_many(limit: int) -> UnreadableError:
    return UnreadableError(
        _("This has more than %(limit)s entries. Split it into smaller parts.") % {"limit": limit}
    )


def at_most(limit: int, items: Iterable[T], spare: int = 0) -> list[T]:
    """Stops as soon as there are too many. `spare` allows for titles and headings."""
    taken = list(islice(items, limit + spare + 1))
    if len(taken) > limit + spare:
        raise too_many(limit)
    return taken


def check_size(source: bytes | str, max_bytes: int) -> None:
    """Decoded text is measured in characters, less those that a browser adds to line ends."""
    added = source.count("\r\n") if isinstance(source, str) else 0
    if len(source) - added > max_bytes:
        raise UnreadableError(
            _("This is larger than %(limit)s MB. Split it into smaller parts.")
            % {"limit": max_bytes // MEGABYTE}
        )


def to_text(source: bytes | str, max_bytes: int) -> str:
    """With Unix line ends."""
    check_size(source, max_bytes)
    text = _decode(source) if isinstance(source, bytes) else source
    text = _UNSEEN.sub("", text)
    if _MARKUP.match(text):
        raise _not_text()
    for line_end in ("\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(line_end, "\n")
    return _WRAPPING.sub("", text)


def _decode(data: bytes) -> str:
    encoding = chardet.detect(
        data,
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        max_bytes=len(data) + 1,
        prefer_superset=True,
    )["encoding"]
    if encoding is None:
        raise _not_text()
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise _not_text() from None


def _not_text() -> UnreadableError:
    return UnreadableError(
        _(
            "This file is not plain text. If it is an Excel, Word or PDF file or a web page, "
            "save it as CSV or text in UTF-8, or paste what it says."
        )
    )


def tidy(text: str) -> str:
    """One line with single spaces and no control characters."""
    if not (text.isascii() and text.isprintable()):
        text = _UNSEEN.sub("", text)
        # Sorting a pile of accents takes quadratic time, and no word has one.
        if not _PILE_OF_MARKS.search(text):
            text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def label(text: str) -> str:
    """A column's or field's name without its case, punctuation or remarks in brackets."""
    plain = unicodedata.normalize("NFKC", text[:200]).casefold().partition("(")[0]
    return "".join(filter(str.isalnum, plain))


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold something, with their numbers."""
    for number, line in enumerate(io.StringIO(text), 1):
        if stripped := line.strip():
            yield number, stripped


def without_markers(lines: list[str]) -> list[str]:
    """Takes off bullets, and numbers if most lines have one: "1. FC Köln" is a name."""
    markers = [BULLET]
    if sum(1 for line in lines if NUMBER.match(line)) * 2 > len(lines):
        markers.append(NUMBER)
    for marker in markers:
        lines = [line[found.end() :] if (found := marker.match(line)) else line for line in lines]
    return lines


def is_json(text: str) -> bool:
    return _JSON_START.match(text[:MEGABYTE]) is not None


def check_brackets(text: str, limit: int) -> None:
    """Empty brackets take twenty times their size in memory."""
    if text.count("[") + text.count("{") > limit * _BRACKETS_PER_ITEM:
        raise too_many(limit)


def parse_json(text: str, limit: int) -> object:
    """Reads JSON5, and so JSON, that is to hold at most `limit` items."""
    check_brackets(text, limit)
    try:
        return pyjson5.decode(text)
    except pyjson5.Json5DecoderException as error:
        # The position is given only in the message.
        near = regex.search(r"near (\d+)", str(error.message))
        line = text.count("\n", 0, max(int(near[1]) - 1, 0) if near else len(text)) + 1
        raise UnreadableError(
            _("The JSON has a mistake at or just before line %(line)s.") % {"line": line}
        ) from None


def sample_rows(text: str, separator: str) -> list[Row]:
    """The top of `text` as if it were a table, to tell whether it is one."""
    rows: list[Row] = []
    try:
        for row in islice(_rows(text[: MEGABYTE // 8], separator, strict=False), _SAMPLE_ROWS):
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
