from ...rules.base import SeatId
from ...rules.secrecy import Hidden
from . import TogetherGame


def disguise(game: TogetherGame, viewer: SeatId) -> Hidden:
    """Everyone sees everything."""
    return Hidden()
