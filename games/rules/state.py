"""All that a room must remember, ink aside. It is saved as JSON."""

from enum import StrEnum, auto

from msgspec import Struct, field

from .base import Millis, SeatId
from .chat import Chat
from .mode import Exhibit, Mode
from .modes import AnyGame, AnySettings, DefaultSettings
from .roster import Roster, Seat

MIN_PLAYERS = 2


class Stage(StrEnum):
    LOBBY = auto()
    GAME = auto()
    PODIUM = auto()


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


class Standing(Struct, frozen=True):
    seat: SeatId
    name: str
    avatar: int
    score: int
    rank: int


class Result(Struct, frozen=True):
    standings: list[Standing]
    wall: list[Exhibit]
    abandoned: bool

    @classmethod
    def of(cls, game: Mode, roster: Roster) -> "Result":
        known = roster.former | roster.seats
        scores = {seat: score for seat, score in game.scores.items() if seat in known}
        best_first = sorted(scores.values(), reverse=True)
        standings = [
            Standing(seat, known[seat].name, known[seat].avatar, score, best_first.index(score) + 1)
            for seat, score in scores.items()
        ]
        standings.sort(key=lambda standing: standing.rank)
        return cls(standings, game.wall, abandoned=not game.over)


class RoomState(Struct):
    roster: Roster
    now: Millis = 0
    stage: Stage = Stage.LOBBY
    stage_token: int = 0
    settings: AnySettings = field(default_factory=DefaultSettings)
    game: AnyGame | None = None
    clock: GameClock = field(default_factory=GameClock)
    result: Result | None = None
    chat: Chat = field(default_factory=Chat)
    dealt: set[str] = set()
    last_id: int = 0

    @property
    def token(self) -> int:
        return self.game.token if self.game else self.stage_token

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def awaited(self) -> list[Seat]:
        """Who has yet to be ready. Pressing Start counts as the host's ready."""
        host = self.roster.host
        return [s for s in self.roster.online_players() if not s.ready and s.id != host]
