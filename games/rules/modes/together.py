"""Draw together: the room's shared page, with no word, timer or score."""

from typing import ClassVar

from msgspec import Struct

from ..mode import Context, Mode, Settings


class TogetherGame(Mode, tag="together"):
    shares_page: ClassVar[bool] = True
    drop_in: ClassVar[bool] = True

    def view(self, viewer: int) -> Struct | None:
        return None


class TogetherSettings(Settings, tag="together", frozen=True):
    min_players: ClassVar[int] = 1

    def new_game(self, ctx: Context) -> TogetherGame:
        return TogetherGame(token=ctx.new_id())
