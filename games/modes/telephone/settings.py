from enum import StrEnum, auto
from typing import Annotated, ClassVar

from ...rules.base import Millis, gettext_noop
from ...rules.settings import Choice, Number, Settings, Switch

WRITING_TIME: Millis = 45_000
DRAWING_TIME: Millis = 90_000
LOOKING_TIME: Millis = 8_000
_PARTS_OF_A_CORPSE = 3


class Variant(StrEnum):
    CLASSIC = auto()
    COPY = auto()
    CORPSE = auto()
    FLIPBOOK = auto()


VARIANTS: dict[str, str] = {
    Variant.CLASSIC: gettext_noop("Write and draw"),
    Variant.COPY: gettext_noop("Copy from memory"),
    Variant.CORPSE: gettext_noop("Exquisite corpse"),
    Variant.FLIPBOOK: gettext_noop("Flipbook"),
}
_PACES = {
    "fast": gettext_noop("Fast"),
    "normal": gettext_noop("Normal"),
    "slow": gettext_noop("Slow"),
    "untimed": gettext_noop("Untimed"),
}
_TIME_FACTORS = {"fast": 0.5, "normal": 1, "slow": 2, "untimed": 2}
_STEPS = Number(gettext_noop("Most steps"), 2, 20, zero=gettext_noop("Everyone"))


class TelephoneSettings(Settings, tag="telephone", frozen=True):
    min_players: ClassVar[int] = 3

    variant: Annotated[Variant, Choice(gettext_noop("Variant"), VARIANTS)] = Variant.CLASSIC
    pace: Annotated[str, Choice(gettext_noop("Pace"), _PACES)] = "normal"
    most_steps: Annotated[int, _STEPS] = 8
    host_paced: Annotated[bool, Switch(gettext_noop("The host turns the albums' pages"))] = False

    def steps_for(self, players: int) -> int:
        most = _PARTS_OF_A_CORPSE if self.variant is Variant.CORPSE else self.most_steps
        return min(players, most or players)

    def time_and_last_call(self, normally: Millis) -> tuple[Millis, Millis]:
        time = int(normally * _TIME_FACTORS[self.pace])
        return 0 if self.pace == "untimed" else time, time // 3
