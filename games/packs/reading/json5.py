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


def is_json(text: str) -> bool:
    return _JSON_START.match(text[:MEGABYTE]) is not None


def parse_json(text: str, limit: int) -> object:
    """Reads JSON5, and so JSON, that is to hold at most `limit` items."""
    check_brackets(text, limit)
    try:
        return pyjson5.decode(text)
    except pyjson5.Json5DecoderException as error:
        # The position is given only in the message.
        near = regex.search(r"near (\d+)", str(error.message))
        line = text.count("\n", 0, max(int(near[1]) - 1, 0) if near else len(text)) + 1
        raise UnreadableError(
            _("The JSON has a mistake at or just before line %(line)s.") % {"line": line}
        ) from None
