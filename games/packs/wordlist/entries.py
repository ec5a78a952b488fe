"""Turns entries, however they were found, into a clean list."""

from collections.abc import Iterable, Iterator

import regex
from django.utils.translation import gettext as _
from msgspec import Struct

from games.packs.reading import (
    Dropped,
    all_dropped,
    at_most,
    label,
    repeated,
    shorten,
    tidy,
    too_long,
    too_many,
)
from games.packs.wordlist.names import DIFFICULTIES
from games.packs.wordlist.punctuation import COMMAS, SEMICOLONS
from games.rules.words import Word

MAX_ENTRIES = 50_000
MAX_LENGTH = 80
MAX_HEADINGS = 1000
_MAX_ALSO = 20

_ALSO = regex.compile(r"\(also(?![\w-]):?([^()]*+)\)?", regex.I)
_BETWEEN_ANSWERS = regex.compile(rf"[|{COMMAS}{SEMICOLONS}]")
_GUESSABLE = regex.compile(r"[\pL\pN\p{So}]")


class Entry(Struct, frozen=True):
    text: str
    also: str = ""
    difficulty: str = ""
    category: str = ""


Found = Entry | Dropped


class WordReading(Struct, frozen=True):
    words: list[Word]
    dropped: list[Dropped]


def collect(found: Iterable[Found]) -> WordReading:
    items = at_most(MAX_ENTRIES, found, spare=MAX_HEADINGS)
    if sum(isinstance(item, Entry) for item in items) > MAX_ENTRIES:
        raise too_many(MAX_ENTRIES)
    words: dict[str, Word] = {}
    dropped: list[Dropped] = []
    for item in items:
        for result in _read(item) if isinstance(item, Entry) else [item]:
            if isinstance(result, Dropped):
                dropped.append(result)
            elif words.setdefault(result.text.casefold(), result) is not result:
                dropped.append(repeated(result.text))
    if not words:
        raise all_dropped(dropped)
    return WordReading(list(words.values()), dropped)


def _read(entry: Entry) -> Iterator[Word | Dropped]:
    whole = tidy(entry.text)
    if not whole:
        return
    text, *others = _answers(whole, tidy(entry.also)) or [""]
    if not text:
        yield Dropped(shorten(whole), _("nothing to guess"))
    elif len(text) > MAX_LENGTH:
        yield too_long(text, MAX_LENGTH)
    elif len(others) > _MAX_ALSO:
        reason = _("more than %(limit)s other answers") % {"limit": _MAX_ALSO}
        yield Dropped(shorten(whole), reason)
    else:
        yield from (too_long(other, MAX_LENGTH) for other in others if len(other) > MAX_LENGTH)
        yield Word(
            text,
            DIFFICULTIES.get(label(entry.difficulty), "medium"),
            shorten(entry.category, MAX_LENGTH),
            tuple(other for other in others if len(other) <= MAX_LENGTH),
        )


def _answers(text: str, also: str) -> list[str]:
    """The word itself comes first."""
    parts = _ALSO.sub(" ", text).split("|")
    for listed in (*_ALSO.findall(text), *_ALSO.findall(also), _ALSO.sub(" ", also)):
        parts += _BETWEEN_ANSWERS.split(listed)
    answers: dict[str, str] = {}
    for part in map(tidy, dict.fromkeys(parts)):
        if _GUESSABLE.search(part):
            answers.setdefault(part.casefold(), part)
    return list(answers.values())
