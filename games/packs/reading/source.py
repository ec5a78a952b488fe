"""Turns what was pasted or uploaded into plain text."""

import chardet
import regex
from django.utils.translation import gettext as _

from games.packs.reading.limits import check_size
from games.packs.reading.problems import UnreadableError
from games.packs.reading.text import UNSEEN

_MARKUP = regex.compile(r"\s*+(?:\{\\rtf|<\?xml|<!doctype|<html)", regex.I)
# A code fence from a chat, and the line that tells Excel the separator.
_WRAPPING = regex.compile(r"^(?:```\w*+|\Asep=[,;|\t])[ \t]*+$", regex.M)


def to_text(source: bytes | str, max_bytes: int) -> str:
    """With Unix line ends."""
    check_size(source, max_bytes)
    text = _decode(source) if isinstance(source, bytes) else source
    text = UNSEEN.sub("", text)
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
