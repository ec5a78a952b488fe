"""What people type. No Django, so that a room's rules can use it too."""

import regex

MAX_NAME_LENGTH = 24

# Control characters, and the overrides that would turn the text after them around.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    return " ".join(_UNPRINTABLE.sub(" ", text).split())
