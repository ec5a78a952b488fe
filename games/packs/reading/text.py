"""Cleans a word, a card or a column's name."""

import unicodedata

import regex

_MAX_SHOWN = 100
LETTER = regex.compile(r"\pL")
# Joiners stay, because Persian, Indic scripts and emoji are spelled with them.
UNSEEN = regex.compile(
    r"\x1b\[[\d;]*+m|[[\p{Cc}\p{Cs}\p{Bidi_Control}\xad\u200b\u2060\ufeff]--[\t-\r\x85]]+", regex.V1
)
_PILE_OF_MARKS = regex.compile(r"\pM{64}")


def tidy(text: str) -> str:
    """One line with single spaces and no control characters."""
    if not (text.isascii() and text.isprintable()):
        text = UNSEEN.sub("", text)
        # Sorting a pile of accents takes quadratic time, and no word has one.
        if not _PILE_OF_MARKS.search(text):
            text = unicodedata.normalize("NFC", text)
    return " ".join(text.split())


def shorten(text: str, length: int = _MAX_SHOWN) -> str:
    text = tidy(text[: length * 10])
    # A pile of accents that is cut short has to be tidied again.
    return text if len(text) <= length else shorten(text[: length - 1] + "…", length)


def label(text: str) -> str:
    """A column's or field's name without its case, punctuation or remarks in brackets."""
    plain = unicodedata.normalize("NFKC", text[:200]).casefold().partition("(")[0]
    return "".join(filter(str.isalnum, plain))
