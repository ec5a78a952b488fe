from typing import Annotated

from ...rules.base import gettext_noop
from ...rules.settings import Number
from ...rules.word_settings import WordSettings

_DRAW_TIME = Number(gettext_noop("Draw time"), 30, 180, step=10, seconds=True)
_DRAWERS = Number(gettext_noop("Drawers a round"), 1, 50, zero=gettext_noop("Everyone"))


class GuessSettings(WordSettings, tag="guess", frozen=True):
    rounds: Annotated[int, Number(gettext_noop("Rounds"), 1, 10)] = 4
    draw_seconds: Annotated[int, _DRAW_TIME] = 80
    drawers: Annotated[int, _DRAWERS] = 0
