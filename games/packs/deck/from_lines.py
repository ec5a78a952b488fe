"""One card a line. Headings tell the kind; without them, blanks and question marks do."""

from collections.abc import Iterator

import regex

from games.packs.deck.cards import MAX_CARDS, Found, Kind, typed_card
from games.packs.deck.names import TEXT, kind_named
from games.packs.reading.limits import MAX_HEADINGS, at_most
from games.packs.reading.lines import lines_of, without_markers
from games.packs.reading.problems import heading
from games.packs.reading.text import label

# "#blessed" is a card, so a comment needs its space.
_COMMENT = regex.compile(r"(?:#++|//)(?:\s|$)|[-=*]{3,}+$")
_PREFIX = regex.compile(r"(Q|A|(?i:prompt|question|answer|response|black|white)):\s++")
_CSV_QUOTED = regex.compile(r'"(?:[^"]++|""){0,1000}+"')
_MAX_HEADING_LENGTH = 40


def line_cards(text: str) -> Iterator[Found]:
    lines = at_most(MAX_CARDS, (line for _, line in lines_of(text)), spare=MAX_HEADINGS)
    # A single column saved as CSV quotes every card, or those with commas and quotes in them.
    all_quoted = all(line.startswith('"') for line in lines)
    return column_cards([_unquoted(line, all_quoted) for line in lines])


def column_cards(lines: list[str]) -> Iterator[Found]:
    if lines and label(lines[0]) in TEXT and lines[0][-1].isalpha():
        yield heading(lines[0])
        lines = lines[1:]
    kinds = [_heading_kind(line, first=index == 0) for index, line in enumerate(lines)]
    labelled = sum(1 for line in lines if _PREFIX.match(line)) * 2 > len(lines)
    titled = len(lines) > 1 and not kinds[0] and kinds[1] == "prompt" and "answer" in kinds
    kind: Kind | None = None
    for index, (line, named) in enumerate(zip(without_markers(lines), kinds, strict=True)):
        if named:
            kind = named
        elif _COMMENT.match(line):
            continue
        elif titled and index == 0:
            yield heading(line)
        elif labelled and (prefix := _PREFIX.match(line)):
            own = kind_named(prefix[1]) or ("prompt" if prefix[1] == "Q" else "answer")
            yield typed_card(line[prefix.end() :], own)
        else:
            yield typed_card(line, kind)


def _heading_kind(line: str, *, first: bool) -> Kind | None:
    """`White` and `Questions.` are cards. `White:` and `Questions` are headings."""
    if line.endswith(")"):
        line = line.partition(" (")[0]
    if len(line) > _MAX_HEADING_LENGTH or line[-1:] in ".!?" or "_" in line or "," in line:
        return None
    decorated = line[-1] in ":：]*=" or line.startswith(("# ", "##"))
    plural = label(line).endswith(("s", "en"))
    return kind_named(line) if first or decorated or plural else None


def _unquoted(line: str, all_quoted: bool) -> str:
    if _CSV_QUOTED.fullmatch(line) and (all_quoted or "," in line or '""' in line):
        return line[1:-1].replace('""', '"') or " "
    return line
