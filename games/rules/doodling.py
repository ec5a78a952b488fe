"""Drawing on the room's own page, all at once. The lobby does, and so can any game."""

from typing import ClassVar

from .base import CanvasId, Reason, Refusal, require
from .chat import Kind
from .commands import Action, Command
from .context import Context
from .roster import Seat
from .tools import ALL_TOOLS, OWN_MARKS_ONLY, Tools

_TIDYING_ONLY = Tools(brushes=())
_POINTS_PER_MILLISECOND_OF_WAIT = 10


class SaveCopy(Command, tag="save_copy"):
    needs: ClassVar[Action] = Action.TAKE_PART
    text_is_optional: ClassVar[bool] = True

    title: str = ""


class TurnPage(Command, tag="turn_page"):
    needs: ClassVar[Action] = Action.MODERATE
    text_is_optional: ClassVar[bool] = True

    canvas: CanvasId
    """The page to put away, so that a double click turns one page and not two."""
    title: str = ""


def drawable(seat: Seat, ctx: Context) -> dict[CanvasId, Tools]:
    """The host may tidy the page even while only watching."""
    if ctx.may(seat.id, Action.MODERATE):
        return {ctx.doodle.canvas: ALL_TOOLS if seat.playing else _TIDYING_ONLY}
    return {ctx.doodle.canvas: OWN_MARKS_ONLY} if seat.playing else {}


def on_command(seat: Seat, command: object, ctx: Context) -> None:
    doodle = ctx.doodle
    match command:
        case SaveCopy():
            require(ctx.has_ink(doodle.canvas), Reason.PAGE_BLANK)
            # A copy can be megabytes. The larger it is, the longer the wait for the next.
            doodle.next_copy = {s: due for s, due in doodle.next_copy.items() if due > ctx.now}
            require(seat.id not in doodle.next_copy, Reason.TOO_FAST)
            wait = ctx.points_on(doodle.canvas) // _POINTS_PER_MILLISECOND_OF_WAIT
            doodle.next_copy[seat.id] = ctx.now + wait
            ctx.keep_drawing(doodle.canvas, seat.id, command.title, on_wall=False)
        case TurnPage():
            require(command.canvas == doodle.canvas, Reason.STALE)
            require(doodle.turned is None, Reason.TOO_FAST)
            doodle.turned = doodle.canvas if ctx.has_ink(doodle.canvas) else None
            ctx.keep_drawing(doodle.canvas, seat.id, command.title, on_wall=False)
            ctx.announce(Kind.PAGE_TURNED, seat)
            doodle.canvas = ctx.new_id()
        case _:
            raise Refusal(Reason.NOT_NOW)
