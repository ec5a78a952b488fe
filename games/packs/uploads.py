"""Either reader behind one call, whose answer can come back from a worker process."""

from dataclasses import dataclass, field
from typing import Any

import django
from django.apps import apps
from django.utils import translation

from . import deck, wordlist
from .reading.problems import Dropped, UnreadableError

MAX_BYTES = {"words": wordlist.MAX_BYTES, "cards": deck.MAX_BYTES}


@dataclass
class Upload:
    content: Any = None
    dropped: list[Dropped] = field(default_factory=list)
    problem: str = ""
    columns: list[str] = field(default_factory=list)


def read(kind: str, source: bytes | str, column: int | None, language: str | None) -> Upload:
    if not apps.ready:
        django.setup()
    with translation.override(language):
        try:
            if kind == "cards":
                cards = deck.read_deck(source)
                return Upload(cards.pack, cards.dropped)
            words = wordlist.read_words(source, column)
            return Upload(words.words, words.dropped)
        except wordlist.WhichColumnError as error:
            return Upload(problem=str(error), columns=error.columns)
        except UnreadableError as error:
            return Upload(problem=str(error))


def write(kind: str, content: Any) -> str:
    return deck.write_deck(content) if kind == "cards" else wordlist.write_words(content)
