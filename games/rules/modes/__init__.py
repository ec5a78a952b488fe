"""The registry of game modes. A new mode joins each of these unions."""

from .guess.game import Choose, GuessGame, GuessSettings

AnySettings = GuessSettings
AnyGame = GuessGame
ModeCommand = Choose

DefaultSettings = GuessSettings
NAMES = ("guess",)
"""Each is a settings tag, a folder of templates, a style sheet and a screen in JS."""
