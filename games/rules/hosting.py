"""What the host can do. A stand-in can keep the game going, but takes nobody's place away."""

from . import chat
from .base import Reason, Refusal, require
from .chat import Kind, said
from .commands import (
    Configure,
    EndGame,
    GameControl,
    Moderate,
    NewPage,
    Pause,
    Rename,
    SeatControl,
    SetOptions,
    SetTeam,
    ShuffleTeams,
    Skip,
    Start,
)
from .mode import Context, Keepsake, Outcome
from .roster import Seat
from .state import RoomState, Stage


def control_game(state: RoomState, host: Seat, command: GameControl, ctx: Context) -> Outcome:
    game, in_lobby = state.game, state.stage is Stage.LOBBY
    match command:
        case SetOptions(options=new):
            old = state.options
            if (new.listed, new.streamer, new.locked) != (old.listed, old.streamer, old.locked):
                require(host.player == state.roster.owner, Reason.STAND_IN)
            require(new.teams == old.teams or not state.seats_are_fixed, Reason.NOT_NOW)
            state.options = new
            if new.teams != old.teams:
                state.roster.shuffle_teams(new.teams, ctx.rng)
        case ShuffleTeams() if not state.seats_are_fixed:
            state.roster.shuffle_teams(state.options.teams, ctx.rng)
        case Configure() if in_lobby:
            state.settings = command.settings
            state.lenders.add(host.player)
        case Start() if in_lobby:
            _start(state, ctx)
        case Pause() if game:
            state.paused = command.paused
        case Skip() if game:
            return game.skip(ctx)
        case EndGame() if game:
            game.over = True
            return [said(Kind.GAME_ENDED, host)]
        case NewPage() if state.page_shows:
            require(command.canvas == state.page, Reason.STALE)
            kept = Keepsake(state.page, host.id, chat.clean(command.title), on_wall=False)
            state.page = state.new_id()
            return [kept, said(Kind.NEW_PAGE, host)]
        case _:
            raise Refusal(Reason.NOT_NOW)
    return []


def _start(state: RoomState, ctx: Context) -> None:
    enough = len(state.roster.online_players()) >= state.settings.min_players
    require(enough, Reason.TOO_FEW_PLAYERS)
    require(not state.awaited(), Reason.NOT_ALL_READY)
    state.game = state.settings.new_game(ctx)
    for player in state.roster.players():
        player.ready = False
    state.result, state.witnesses = None, set()
    state.wall = state.derived_id("wall", state.new_id())
    state.enter(Stage.GAME)


def control_seat(state: RoomState, host: Seat, command: SeatControl, ctx: Context) -> Outcome:
    roster = state.roster
    seat = roster.seats.get(command.seat)
    if seat is None:
        raise Refusal(Reason.STALE)
    require(seat is host or seat.player != roster.owner, Reason.STAND_IN)
    match command:
        case Rename():
            name = chat.clean(command.name)
            require(name and not ctx.library.blocklist.blocks(name), Reason.BLOCKED_WORD)
            roster.name(seat, name)
            seat.renamed = True
        case SetTeam():
            require(1 <= command.team <= state.options.teams, Reason.NO_SUCH_CHOICE)
            seat.team = command.team
        case Moderate(action="seat"):
            require(seat.playing or len(roster.players()) < state.options.seats, Reason.ROOM_FULL)
            seat.playing = seat.wants_to_play = True
        case Moderate(action="mute" | "unmute"):
            seat.muted = command.action == "mute"
        case Moderate(action="take_pen" | "give_pen"):
            seat.has_pen = command.action == "give_pen"
        case Moderate():
            require(host.player == roster.owner, Reason.STAND_IN)
            require(seat is not host, Reason.NOT_NOW)
            if command.action == "hand_over":
                roster.owner = seat.player
            else:
                roster.expel(seat, ban=command.action == "ban")
                return [said(Kind.REMOVED, seat)]
    return []
