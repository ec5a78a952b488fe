"""A viewer's whole picture of the room. Joins, reconnects and updates all use it."""

from msgspec import Struct

from .base import CanvasId, Millis, SeatId
from .easel import Easel
from .modes import AnySettings
from .roster import MAX_PLAYERS, Presence, Seat
from .state import MIN_PLAYERS, Result, RoomState, Stage


class SeatView(Struct):
    id: SeatId
    name: str
    avatar: int
    playing: bool
    wants_to_play: bool
    ready: bool
    presence: Presence
    score: int | None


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
    seats: list[SeatView]
    max_players: int
    players_needed: int
    awaited: list[SeatId]
    game: Struct | None
    timer: Timer | None
    result: Result | None
    canvases: list[CanvasId]
    """The canvases whose ink this viewer is sent."""


def view_for(viewer: SeatId, state: RoomState, easel: Easel) -> RoomView:
    game, roster = state.game, state.roster
    scores = game.scores if game else {}
    timer, canvases = None, []
    if game:
        countdown, clock = game.countdown(), state.clock
        timer = Timer(clock.room_time(countdown.ends), countdown.length, clock.held_since)
        canvases = game.canvases(viewer)
    elif state.result and state.stage is Stage.PODIUM:
        canvases = [exhibit.canvas for exhibit in state.result.wall if easel.lines(exhibit.canvas)]
    return RoomView(
        you=viewer,
        host=roster.host,
        stage=state.stage,
        token=state.token,
        settings=state.settings,
        seats=[_seat_view(seat, scores.get(seat.id)) for seat in roster.seats.values()],
        max_players=MAX_PLAYERS,
        players_needed=max(0, MIN_PLAYERS - len(roster.online_players())),
        awaited=[] if game else [seat.id for seat in state.awaited()],
        game=game.view(viewer) if game else None,
        timer=timer,
        result=state.result,
        canvases=canvases,
    )


def _seat_view(seat: Seat, score: int | None) -> SeatView:
    return SeatView(
        seat.id,
        seat.name,
        seat.avatar,
        seat.playing,
        seat.wants_to_play,
        seat.ready,
        seat.presence,
        score,
    )
