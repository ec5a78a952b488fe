"""A viewer's whole picture of the room. Joins, reconnects and updates all use it."""

from msgspec import Struct

from .base import CanvasId, Millis, SeatId
from .modes import AnySettings
from .roster import MAX_PLAYERS, Presence, Seat
from .state import Options, Result, RoomState, Stage


class SeatView(Struct):
    id: SeatId
    name: str
    avatar: int
    playing: bool
    wants_to_play: bool
    ready: bool
    presence: Presence
    score: int | None
    has_pen: bool


class Timer(Struct):
    ends: Millis
    length: Millis
    held_since: Millis | None


class RoomView(Struct):
    you: SeatId
    host: SeatId | None
    stage: Stage
    token: int
    settings: AnySettings
    options: Options
    seats: list[SeatView]
    max_players: int
    players_needed: int
    awaited: list[SeatId]
    game: Struct | None
    timer: Timer | None
    result: Result | None
    wall: str | None
    page: CanvasId | None
    canvases: list[CanvasId]
    """The canvases whose ink this viewer is sent."""


def view_for(viewer: SeatId, state: RoomState, *, wall_is_saved: bool) -> RoomView:
    game, roster, clock = state.game, state.roster, state.clock
    timer = None
    if game and (countdown := game.countdown()):
        timer = Timer(clock.room_time(countdown.ends), countdown.length, clock.held_since)
    page = [state.page.canvas] if state.page_shows else []
    has_wall = state.result and wall_is_saved and viewer in state.witnesses
    return RoomView(
        you=viewer,
        host=roster.host,
        stage=state.stage,
        token=state.token,
        settings=state.settings,
        options=state.options,
        seats=[_seat_view(seat, state) for seat in roster.seats.values()],
        max_players=MAX_PLAYERS,
        players_needed=max(0, state.settings.min_players - len(roster.online_players())),
        awaited=[] if game else [seat.id for seat in state.awaited()],
        game=game.view(viewer) if game else None,
        timer=timer,
        result=state.result,
        wall=state.wall if has_wall else None,
        page=page[0] if page else None,
        canvases=page + (game.canvases(viewer) if game else []),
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
        score=state.game.scores.get(seat.id) if state.game else None,
        has_pen=seat.id not in state.page.penless,
    )
