"""The registry of game modes. A new mode joins each of these."""

from .blanks.commands import BlanksCommand
from .blanks.game import BlanksGame, BlanksSettings
from .guess.game import Choose, GuessGame, GuessSettings
from .together import TogetherGame, TogetherSettings

AnySettings = GuessSettings | TogetherSettings | BlanksSettings
AnyGame = GuessGame | TogetherGame | BlanksGame
ModeCommand = Choose | BlanksCommand

DefaultSettings = GuessSettings
NAMES = ("guess", "together", "blanks")
"""Each is a settings tag, a folder of templates, a style sheet and a screen in JS."""
