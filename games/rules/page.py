"""The room's shared page: the doodle in every lobby, and the canvas of Draw together."""

from msgspec import Struct

from .base import CanvasId, SeatId
from .mode import Command


class NewPage(Command, tag="new_page"):
    canvas: CanvasId
    """The page to put away, so that a double click turns one page and not two."""


class SaveCopy(Command, tag="save_copy"):
    pass


class AllowPen(Command, tag="allow_pen"):
    seat: SeatId
    allowed: bool


PageCommand = NewPage | SaveCopy | AllowPen


class Page(Struct):
    canvas: CanvasId = 0
    penless: set[SeatId] = set()
