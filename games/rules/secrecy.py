"""Each mode's `secrets.py` says what is secret in it, apart from the code that keeps it so.

Its `disguise(game, viewer)` changes, in place, all of the game that the viewer must not know.
The secrecy test then checks that the viewer is sent the same bytes as before. A finale with
secrets of its own has a `disguise_finale` too.
"""

from collections.abc import Collection
from typing import NamedTuple

from .base import CanvasId


class Hidden(NamedTuple):
    canvases: Collection[CanvasId] = ()
    """Whose ink must not reach the viewer."""
    spoilers: Collection[str] = ()
    """Messages that must not reach the viewer, whoever else types them."""
