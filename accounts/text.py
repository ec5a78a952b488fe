"""What people type. No Django, so that a room's rules can use it too."""

import unicodedata

import regex

MAX_NAME_LENGTH = 24
MAX_TYPED_LENGTH = 2000
"""No work is done on more than this: normalising a pile of accents takes quadratic time."""

# Control characters, and the overrides that would turn the text after them around.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_VISIBLE = regex.compile(r"[^\p{Z}\p{M}\p{C}\p{Default_Ignorable_Code_Point}\u2800]")


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", text).split())


def visible_line(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    """One line in NFC, cut to the length of a name or to `limit`. Empty if nothing shows."""
    line = one_line(unicodedata.normalize("NFC", text[:MAX_TYPED_LENGTH]))[:limit].rstrip()
    return line if _VISIBLE.search(line) else ""
