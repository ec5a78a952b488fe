"""Draw together: the room's shared page, with no word, timer or score."""

from typing import ClassVar

from ..mode import Context, Mode, Registration, Settings


class TogetherGame(Mode, tag="together"):
    shares_page: ClassVar[bool] = True
    drop_in: ClassVar[bool] = True


class TogetherSettings(Settings, tag="together", frozen=True):
    min_players: ClassVar[int] = 1

    def new_game(self, ctx: Context) -> TogetherGame:
        return TogetherGame(token=ctx.new_id())


MODE = Registration(TogetherSettings, TogetherGame)
