from msgspec import Struct

from ..rules.base import Millis


class GameClock(Struct):
    """Room time, less the time that games have spent waiting for players."""

    held_since: Millis | None = None
    time_held: Millis = 0

    @property
    def held(self) -> bool:
        return self.held_since is not None

    def hold(self, held: bool, now: Millis) -> None:
        if held and self.held_since is None:
            self.held_since = now
        elif not held and self.held_since is not None:
            self.time_held += now - self.held_since
            self.held_since = None

    def game_time(self, now: Millis) -> Millis:
        return (now if self.held_since is None else self.held_since) - self.time_held

    def room_time(self, game_time: Millis) -> Millis:
        return game_time + self.time_held
