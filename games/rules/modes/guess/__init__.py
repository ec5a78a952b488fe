"""Draw & guess."""

from ...mode import Registration
from .codes import Notice, Objection
from .game import Choose, GuessGame, GuessSettings

__all__ = ["MODE", "GuessSettings"]

MODE = Registration(GuessSettings, GuessGame, (Choose,), (Notice, Objection))
