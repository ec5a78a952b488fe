"""A viewer's whole picture of the room. Joins, reconnects and updates all use it."""

from msgspec import Struct, structs

from .base import CanvasId, Millis, SeatId
from .modes import AnySettings
from .options import Options
from .results import Result
from .roster import Presence, Seat
from .state import RoomState, Stage

SCREEN: SeatId = 0
"""A projector. No seat has this id, so it is shown only what anyone may see."""


class SeatView(Struct, omit_defaults=True):
    id: SeatId
    name: str
    avatar: int
    playing: bool
    wants_to_play: bool
    ready: bool
    presence: Presence
    has_pen: bool
    score: int | None
    team: int = 0
    muted: bool = False


class Timer(Struct):
    ends: Millis
    length: Millis
    held_since: Millis | None


class RoomView(Struct):
    host: SeatId | None
    stand_in: bool
    stage: Stage
    token: int
    settings: AnySettings
    options: Options
    seats: list[SeatView]
    players_needed: int
    awaited: list[SeatId]
    timer: Timer | None
    paused: bool
    held: bool
    result: Result | None
    page: CanvasId | None
    # The rest differs from viewer to viewer.
    you: SeatId = SCREEN
    game: Struct | None = None
    wall: str | None = None
    canvases: list[CanvasId] = []
    """The canvases whose ink this viewer is sent."""


class Views:
    """The room at one moment. What all viewers share is worked out once."""

    def __init__(self, state: RoomState, *, wall_is_saved: bool) -> None:
        game, roster, clock = state.game, state.roster, state.clock
        timer = None
        if game and (countdown := game.countdown()):
            timer = Timer(clock.room_time(countdown.ends), countdown.length, clock.held_since)
        self._state = state
        self._wall = state.wall if state.result and wall_is_saved else None
        self._on_podium = state.on_podium()
        self._shared = RoomView(
            host=roster.host,
            stand_in=roster.host is not None and roster.seats[roster.host].player != roster.owner,
            stage=state.stage,
            token=state.token,
            settings=state.settings,
            options=state.options,
            seats=[_seat_view(seat, state) for seat in roster.seats.values()],
            players_needed=max(0, state.settings.min_players - len(roster.online_players())),
            awaited=[] if game else [seat.id for seat in state.awaited()],
            timer=timer,
            paused=state.paused,
            held=clock.held,
            result=state.result,
            page=state.page if state.page_shows else None,
        )

    def of(self, viewer: SeatId) -> RoomView:
        game, page = self._state.game, self._shared.page
        was_there = viewer == SCREEN or viewer in self._state.witnesses
        on_podium = self._on_podium if was_there else []
        canvases = game.canvases(viewer) if game else on_podium
        return structs.replace(
            self._shared,
            you=viewer,
            game=game.view(viewer) if game else None,
            wall=self._wall if was_there else None,
            canvases=canvases if page is None else [page, *canvases],
        )


def _seat_view(seat: Seat, state: RoomState) -> SeatView:
    return SeatView(
        seat.id,
        seat.name,
        seat.avatar,
        seat.playing,
        seat.wants_to_play,
        seat.ready,
        seat.presence,
        seat.has_pen,
        state.game.scores.get(seat.id) if state.game else None,
        seat.team,
        seat.muted,
    )
