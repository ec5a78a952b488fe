"""Finds blocked words as whole words, so that an innocent word may contain one."""

import unicodedata
from collections.abc import Iterable

import regex

from .text import MAX_TYPED_LENGTH

_IGNORED = regex.compile(r"[\u0300-\u036f\p{Default_Ignorable_Code_Point}]")
# Scripts with no spaces have no whole words to go by, so each character counts as one.
_WORD = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]|[[\p{L}\p{M}]--[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]]+|\d+",
    regex.V1,
)


def _words(text: str) -> tuple[str, ...]:
    pieces = (text[at : at + MAX_TYPED_LENGTH] for at in range(0, len(text), MAX_TYPED_LENGTH))
    plain = "".join(unicodedata.normalize("NFKD", piece) for piece in pieces).casefold()
    return tuple(_WORD.findall(_IGNORED.sub("", plain)))


class Blocklist:
    def __init__(self, phrases: Iterable[str] = ()) -> None:
        self._phrases = set(filter(None, map(_words, phrases)))
        self._lengths = set(map(len, self._phrases))

    def blocks(self, text: str) -> bool:
        words = _words(text) if self._phrases else ()
        return any(
            words[start : start + length] in self._phrases
            for length in self._lengths
            for start in range(len(words))
        )
