"""Tells the user why a file was refused, or a part of it left out."""

from django.utils.translation import gettext as _
from msgspec import Struct

from games.packs.reading.text import shorten


class UnreadableError(Exception):
    """Its text is a message for the user."""


class Dropped(Struct, frozen=True):
    text: str
    reason: str


def too_long(text: str, limit: int) -> Dropped:
    return Dropped(shorten(text), _("longer than %(limit)s characters") % {"limit": limit})


def repeated(text: str) -> Dropped:
    return Dropped(shorten(text), _("a repeat"))


def heading(text: str) -> Dropped:
    return Dropped(shorten(text), _("a heading"))


def nothing_found() -> UnreadableError:
    return UnreadableError(_("There are no words or cards in this."))


def all_dropped(dropped: list[Dropped]) -> UnreadableError:
    if not dropped:
        return nothing_found()
    return UnreadableError(
        _("Nothing in this can be played. “%(text)s” was left out: %(reason)s.")
        % {"text": dropped[-1].text, "reason": dropped[-1].reason}
    )


def bad_field(field: str) -> UnreadableError:
    return UnreadableError(
        _("The field “%(field)s” is missing or holds the wrong kind of value.")
        % {"field": shorten(field)}
    )
