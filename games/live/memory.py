"""How much memory one room may take, and all of a process's together."""

from ..rules.base import Reason, require

MOST_FOR_A_ROOM = 32 * 2**20
# Every room counts as this much, and in return may always draw this much: several whole turns.
LEAST_FOR_A_ROOM = 256 * 2**10
# Ink stops here, so that a few heavy rooms keep no new one out.
_SHARE_FOR_MORE_INK = 0.75


class MemoryBudget:
    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        self._sizes: dict[object, int] = {}

    @property
    def takes_a_room(self) -> bool:
        return self.used + LEAST_FOR_A_ROOM <= self.limit

    def note(self, room: object, size: int) -> None:
        self.release(room)
        self._sizes[room] = max(size, LEAST_FOR_A_ROOM)
        self.used += self._sizes[room]

    def release(self, room: object) -> None:
        self.used -= self._sizes.pop(room, 0)

    def require_space_for_more(self, ink: int) -> None:
        """`ink` is how much the room holds already."""
        require(ink < MOST_FOR_A_ROOM, Reason.ROOM_TOO_HEAVY)
        has_space = ink < LEAST_FOR_A_ROOM or self.used < self.limit * _SHARE_FOR_MORE_INK
        require(has_space, Reason.SERVER_FULL)
