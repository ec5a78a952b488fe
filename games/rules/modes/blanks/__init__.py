"""Blanks: the fill-in-the-blank card game."""

from ...mode import Registration
from .codes import Notice, Objection
from .commands import COMMANDS
from .game import BlanksGame, BlanksSettings

MODE = Registration(BlanksSettings, BlanksGame, COMMANDS, (Notice, Objection))
