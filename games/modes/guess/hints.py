"""The blanks that guessers see, and which of them get uncovered."""

import unicodedata
from collections.abc import Collection
from random import Random

import regex

from ...rules.spelling import graphemes

HINT_TIMES = (0.25, 0.5)
"""As shares of the drawing time."""

_SHOWN_IN_PLACE = regex.compile(r"[\s\p{Pd}/／]")


def plan_hints(word: str, rng: Random) -> list[int]:
    """The positions to uncover, in order: never more than half the word."""
    characters = graphemes(word)
    hidden = [i for i, character in enumerate(characters) if not _SHOWN_IN_PLACE.match(character)]
    rng.shuffle(hidden)
    # A hint costs points, so it is not spent on an apostrophe.
    hidden.sort(key=lambda i: not characters[i][0].isalnum())
    return hidden[: min(len(HINT_TIMES), len(hidden) // 2)]


def tiles(word: str, uncovered: Collection[int]) -> list[str | None]:
    """The word's characters, with None for each blank."""
    return [
        character if i in uncovered or _SHOWN_IN_PLACE.match(character) else None
        for i, character in enumerate(graphemes(word))
    ]


def reads_right_to_left(word: str) -> bool:
    directions = map(unicodedata.bidirectional, word)
    return next((d for d in directions if d in {"L", "R", "AL"}), "L") != "L"
