from ..rules import doodling
from ..rules.activity import Activity
from ..rules.base import CanvasId, Reason, require
from ..rules.context import Context
from ..rules.roster import Seat
from ..rules.tools import Tools


class Lobby(Activity, kw_only=True):
    """Between games there is doodling, unless the host has turned it off."""

    def public_canvases(self, ctx: Context) -> list[CanvasId]:
        return [ctx.doodle.canvas] if ctx.options.doodle else []

    def drawable(self, seat: Seat, ctx: Context) -> dict[CanvasId, Tools]:
        return doodling.drawable(seat, ctx) if ctx.options.doodle else {}

    def on_command(self, seat: Seat, command: object, ctx: Context) -> None:
        require(ctx.options.doodle, Reason.NOT_NOW)
        doodling.on_command(seat, command, ctx)
