"""All that a room must remember, ink aside. It is saved as JSON."""

from enum import StrEnum, auto
from hashlib import blake2b

from msgspec import Struct, field

from .base import CanvasId, Millis, SeatId
from .chat import Chat
from .mode import drawings_of
from .modes import AnyGame, AnySettings, DefaultSettings
from .options import Options
from .results import Result
from .roster import Roster, Seat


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


class RoomState(Struct):
    roster: Roster
    secret: str = ""
    options: Options = field(default_factory=Options)
    page: CanvasId = 0
    """The shared page: the doodle in every lobby, and the canvas of Draw together."""
    paused: bool = False
    lenders: set[str] = set()
    """Players who have hosted, and whose own lists and packs the room may therefore use."""
    wall: str = ""
    """The id of the latest game's wall."""
    witnesses: set[SeatId] = set()
    """Who has been in the room during that game."""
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

    @property
    def seats_are_fixed(self) -> bool:
        return self.game is not None and not self.game.drop_in

    @property
    def page_shows(self) -> bool:
        if self.game:
            return self.game.shares_page
        return self.stage is Stage.LOBBY and self.options.doodle

    def canvases(self) -> list[CanvasId]:
        """Those that somebody may still be shown."""
        if self.game:
            return [self.page, *self.game.canvases(None), *drawings_of(self.game.highlights)]
        return [self.page, *self.on_podium()]

    def on_podium(self) -> list[CanvasId]:
        showing = self.result if self.stage is Stage.PODIUM else None
        return drawings_of(showing.highlights) if showing else []

    def may_draw(self, seat: SeatId, canvas: CanvasId) -> bool:
        if self.paused:
            return False
        if canvas != self.page:
            return self.game is not None and self.game.may_draw(seat, canvas)
        here = self.roster.seats.get(seat)
        return self.page_shows and here is not None and here.playing and here.has_pen

    def erase(self, player: str) -> list[SeatId]:
        """Takes out every trace of a player whose account is deleted. Returns their seats."""
        roster = self.roster
        theirs = [seat for seat in roster.known().values() if seat.player == player]
        for seat in theirs:
            roster.seats.pop(seat.id, None)
            roster.former.pop(seat.id, None)
            self.chat.forget(seat.id)
            for highlights in (each.highlights for each in (self.game, self.result) if each):
                highlights[:] = [each for each in highlights if each.name != seat.name]
            if self.result:
                self.result.standings[:] = [s for s in self.result.standings if s.seat != seat.id]
        roster.banned.discard(player)
        self.lenders.discard(player)
        if roster.owner == player:
            roster.owner = ""
        if roster.host not in roster.seats:
            roster.host = None
        return [seat.id for seat in theirs]

    def enter(self, stage: Stage) -> None:
        self.stage, self.stage_token, self.paused = stage, self.new_id(), False

    def derived_id(self, *parts: object) -> str:
        """The same for the same parts, and not to be guessed from the room's other ids."""
        return blake2b(repr(parts).encode(), key=self.secret.encode(), digest_size=8).hexdigest()

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def awaited(self) -> list[Seat]:
        """Who has yet to be ready. Pressing Start counts as the host's ready."""
        host = self.roster.host
        return [s for s in self.roster.online_players() if not s.ready and s.id != host]
