"""The registry of game modes. To add one, see docs/architecture.md."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING

from ..mode import Command, Mode, Settings
from . import blanks, guess, together

MODES = (guess.MODE, together.MODE, blanks.MODE)

NAMES = tuple(mode.settings.mode_name() for mode in MODES)
DefaultSettings = guess.GuessSettings

# Type checkers need only the base classes. msgspec needs the unions, to decode by tag.
if TYPE_CHECKING:
    AnySettings = Settings
    AnyGame = Mode
    ModeCommand = Command
else:
    AnySettings = reduce(or_, (mode.settings for mode in MODES))
    AnyGame = reduce(or_, (mode.game for mode in MODES))
    ModeCommand = reduce(or_, (command for mode in MODES for command in mode.commands))
