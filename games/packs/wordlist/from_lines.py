"""Typed lists: one entry a line, or many with separators between them."""

from collections.abc import Iterator
from itertools import pairwise

import regex
from django.utils.translation import gettext as _

from games.packs.reading.limits import MAX_HEADINGS, at_most
from games.packs.reading.lines import BULLET, NUMBER, lines_of, without_markers
from games.packs.reading.problems import UnreadableError, heading
from games.packs.reading.text import label, shorten
from games.packs.wordlist.entries import MAX_ENTRIES, Entry, Found
from games.packs.wordlist.names import WORD
from games.packs.wordlist.punctuation import (
    COMMAS,
    SEMICOLONS,
    SEPARATORS,
    masked,
    split,
    unquoted,
)
from games.packs.wordlist.spaces import runs_together

_AT_ANY = regex.compile(rf"[{SEPARATORS}]+")
_AT_SEMICOLONS = regex.compile(rf"[\t{SEMICOLONS}]+")
_AT_TABS = regex.compile(r"\t+")
# A phrase has a space after its comma, and quoted phrases are never part of a longer one.
_NOT_PROSE = regex.compile(r'[,;](?=[^\s\d])|(?<=[^\s\d])[,;](?=\d)|"[,;] *+"')
_MOST_COMMAS_IN_A_PHRASE = 3
_RULE = regex.compile(r"[-=_*~]{3,}")
_GROUP = regex.compile(rf"[^:：{SEPARATORS}]{{1,40}}[:：]")
_REMARK = regex.compile(r"\s#\s")
_COUNTER = regex.compile(r"(\d{1,6})\s+(?=\S)")
_EDGES = SEPARATORS + " "


def line_entries(text: str) -> Iterator[Found]:
    filled = ((number, line) for number, line in lines_of(text) if line.strip(_EDGES))
    numbered = at_most(MAX_ENTRIES, filled, spare=MAX_HEADINGS)
    top = _header_rows(numbered)
    lines = []
    for index, (_number, line) in enumerate(numbered):
        if remark := _REMARK.search(masked(line)):
            line = line[: remark.start()].rstrip()
        bare = line.strip(_EDGES)
        if index < top or _is_heading(bare):
            yield heading(bare)
        elif bare and not _RULE.fullmatch(bare):
            lines.append(line)
    if not lines:
        return

    if lines[0].startswith("[") and lines[-1].endswith("]") and text.count("[") == 1:
        # An array, typed without its quotation marks.
        lines = "\n".join(lines)[1:-1].strip().split("\n")
    separated = any(_AT_ANY.search(line) for line in lines)
    if not separated and not _is_marked(lines) and runs_together(_uncounted(lines)):
        raise _only_spaces(lines[0])
    pieces = at_most(MAX_ENTRIES, _pieces(lines))
    if len(lines) == 1:
        # The line's own number is gone by now, but "1. cat, 2. dog" has more.
        pieces[1:] = without_markers(pieces[1:])
    for piece in pieces:
        yield from map(Entry, unquoted(piece))


def _only_spaces(line: str) -> UnreadableError:
    return UnreadableError(
        _(
            "“%(text)s” looks like several entries with only spaces between them. "
            "Put a comma after each entry."
        )
        % {"text": shorten(line, 60)}
    )


def _header_rows(numbered: list[tuple[int, str]]) -> int:
    """A single column may be headed "word": at the top, or after a title and a gap."""
    for index, (number, line) in enumerate(numbered[:5]):
        name = line.strip(_EDGES)
        if label(name) in WORD and not _AT_ANY.search(name) and "|" not in name:
            if index == 0:
                return 1
            if number > numbered[index - 1][0] + 1:
                return index + 1
    return 0


def _is_heading(line: str) -> bool:
    return bool(_GROUP.fullmatch(line)) or (line[:1] + line[-1:] == "[]" and "," not in line)


def _is_marked(lines: list[str]) -> bool:
    return sum(1 for line in lines if BULLET.match(line) or NUMBER.match(line)) * 2 > len(lines)


def _uncounted(lines: list[str]) -> list[str]:
    """Bare numbers are taken off only where they count the lines: "7 dwarfs" keeps its own."""
    rest = []
    for count, line in enumerate(lines, 1):
        found = _COUNTER.match(line)
        if not found or int(found[1]) != count:
            return lines
        rest.append(line[found.end() :])
    return rest if len(rest) > 2 else lines


def _pieces(lines: list[str]) -> Iterator[str]:
    one_each = len(lines) > 1 and _is_marked(lines)
    lines = without_markers(_uncounted(lines))
    masks = [masked(line) for line in lines]
    if one_each:
        separator = _AT_TABS
    elif _separates(SEMICOLONS, masks) and not _mostly_commas(masks):
        separator = _AT_SEMICOLONS
    elif "\t" not in masks[0] and _separates(COMMAS, masks):
        separator = _AT_ANY
    else:
        separator = _AT_TABS

    if separator is not _AT_TABS:
        lines = _unwrapped(_ungrouped(lines))
    for line in lines:
        for piece in split(line, separator):
            piece = piece.strip(_EDGES)
            if separator is not _AT_ANY and _is_a_list(masked(piece)):
                yield from split(piece, _AT_ANY)
            elif piece:
                yield piece


def _separates(marks: str, masks: list[str]) -> bool:
    """Whether these marks part the entries, rather than turning up in a few phrases."""
    closed = sum(mask[-1:] in marks for mask in masks if mask)
    if closed and closed * 2 >= len(masks):
        return True
    counts = [sum(map(mask.count, marks)) for mask in masks]
    # The last line of a wrapped list may hold a single entry.
    with_marks = sum(map(bool, counts)) + bool(counts[0] and not counts[-1])
    return sum(counts) >= len(masks) and with_marks * 2 > len(masks)


def _mostly_commas(masks: list[str]) -> bool:
    whole = "".join(masks)
    return sum(map(whole.count, COMMAS)) > 2 * (sum(map(whole.count, SEMICOLONS)) + 1)


def _is_a_list(mask: str) -> bool:
    many = sum(map(mask.count, SEPARATORS)) > _MOST_COMMAS_IN_A_PHRASE
    return many or _NOT_PROSE.search(mask) is not None


def _ungrouped(lines: list[str]) -> list[str]:
    """Takes the names off lines such as "Pets: cat, dog"."""
    groups = [found for line in lines if (found := _GROUP.match(line))]
    if len(groups) == len(lines) > 1:
        return [line[found.end() :] for line, found in zip(lines, groups, strict=True)]
    return lines


def _unwrapped(lines: list[str]) -> list[str]:
    """Rejoins phrases that were broken at the right margin."""
    margin = max(map(len, lines))
    closed = sum(line.endswith((",", ";")) for line in lines[:-1])
    if not 30 <= margin <= 200 or not closed or closed * 3 < len(lines) - 1:
        return lines
    parts = [lines[0]]
    for above, line in pairwise(lines):
        full = len(above) + 1 + len(line.partition(" ")[0]) > margin
        broken = full and not above.endswith((",", ";")) and (", " in above or "; " in above)
        parts += [" " if broken else "\n", line]
    return "".join(parts).split("\n")
