"""Turns entries, however they were found, into a clean list."""

from collections.abc import Iterable, Iterator

import regex
from django.utils.translation import gettext as _
from msgspec import Struct

from games.packs.reading.limits import counted
from games.packs.reading.problems import Dropped, all_dropped, repeated, too_long
from games.packs.reading.text import label, shorten, tidy
from games.packs.wordlist.names import DIFFICULTIES
from games.packs.wordlist.punctuation import COMMAS, SEMICOLONS
from games.rules.words import Word

MAX_ENTRIES = 50_000
MAX_LENGTH = 80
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
    words: dict[str, Word] = {}
    dropped: list[Dropped] = []
    for item in counted(MAX_ENTRIES, found):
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
