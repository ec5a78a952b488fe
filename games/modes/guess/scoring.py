from ...rules.base import Millis

_FULL_ROOM = 11


def guesser_points(remaining: Millis, draw_time: Millis, hints_shown: int) -> int:
    for_speed = min(1000, max(100, 1000 * remaining // draw_time))
    return max(10, for_speed - 100 * hints_shown)


def drawer_points(guessers_points: int, guessers: int) -> int:
    """The drawer's share of one right guess. It shrinks in a crowd, or drawing would decide."""
    return guessers_points * _FULL_ROOM // (10 * max(_FULL_ROOM, guessers))
