"""The registry of game modes. A new mode joins each of these unions."""

from .guess.game import Choose, GuessGame, GuessSettings
from .together import TogetherGame, TogetherSettings

AnySettings = GuessSettings | TogetherSettings
AnyGame = GuessGame | TogetherGame
ModeCommand = Choose

DefaultSettings = GuessSettings
NAMES = ("guess", "together")
"""Each is a settings tag, a folder of templates, a style sheet and a screen in JS."""
