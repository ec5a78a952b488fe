"""Recognises and parses JSON, with the comments and bare keys that JSON5 allows."""

import pyjson5
import regex
from django.utils.translation import gettext as _

from games.packs.reading.limits import MEGABYTE, check_brackets
from games.packs.reading.problems import UnreadableError

_JSON_START = regex.compile(
    r"""(?:\s++|//.*+|/\*(?s:.*?)\*/)*+
    (?: \{\s*+(?:["'}/]|\w++\s*+:|\Z) | \[\s*+(?:["'\[\]{/]|[\d.]++\s*+[,\]]\s*+(?!\pL)|\Z) )""",
    regex.X,
)
# Python parses a hexadecimal number of any length, but then refuses to print it.
_HUGE_NUMBER = regex.compile(r"0x[\da-f_]{1000}", regex.I)


def is_json(text: str) -> bool:
    return _JSON_START.match(text[:MEGABYTE]) is not None


def parse_json(text: str, limit: int) -> object:
    """Reads JSON5, and so JSON, that is to hold at most `limit` items."""
    check_brackets(text, limit)
    if huge := _HUGE_NUMBER.search(text):
        raise _mistake(text, huge.start())
    try:
        return pyjson5.decode(text)
    except pyjson5.Json5DecoderException as error:
        # The position is given only in the message.
        near = regex.search(r"near (\d+)", str(error.message))
        raise _mistake(text, max(int(near[1]) - 1, 0) if near else len(text)) from None


def _mistake(text: str, position: int) -> UnreadableError:
    line = text.count("\n", 0, position) + 1
    return UnreadableError(
        _("The JSON has a mistake at or just before line %(line)s.") % {"line": line}
    )
