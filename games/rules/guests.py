"""What anyone in a room can do."""

from . import chat
from .base import Reason, Refusal, require
from .chat import Kind, Said, said
from .commands import (
    GuestCommand,
    Leave,
    Rematch,
    Report,
    SaveCopy,
    Say,
    SetReady,
    SetRole,
    VoteKick,
)
from .mode import Complaint, Context, Keepsake, Mode, Outcome
from .roster import Seat
from .state import RoomState, Stage

_LEAST_VOTES_TO_KICK = 2


def act(state: RoomState, seat: Seat, command: GuestCommand, ctx: Context) -> Outcome:
    roster = state.roster
    match command:
        case Say():
            text = chat.clean(command.text)
            return _say(state, seat, text, ctx) if seat.note_message(command.id) else []
        case SetReady():
            require(not state.game, Reason.NOT_NOW)
            require(seat.playing, Reason.NOT_A_PLAYER)
            seat.ready = command.ready
        case SetRole(play=True):
            seat.wants_to_play = True
        case SetRole():
            roster.watch(seat, mid_game=state.seats_are_fixed)
        case Leave():
            roster.free(seat)
            return [said(Kind.LEFT, seat)]
        case Rematch():
            require(state.stage is Stage.PODIUM, Reason.NOT_NOW)
            seat.ready = seat.playing
            if seat.id == roster.host:
                state.enter(Stage.LOBBY)
        case SaveCopy():
            require(state.page_shows, Reason.NOT_NOW)
            require(ctx.has_ink(state.page), Reason.PAGE_BLANK)
            return [Keepsake(state.page, seat.id, chat.clean(command.title), on_wall=False)]
        case VoteKick() | Report():
            target = roster.seats.get(command.seat)
            if not state.options.listed or target is None or target is seat:
                raise Refusal(Reason.NOT_NOW)
            if isinstance(command, VoteKick):
                return _vote_kick(state, seat, target)
            if seat.id in target.reported_by:
                return []
            target.reported_by.add(seat.id)
            return [
                Complaint(seat.id, target.id),
                said(Kind.REPORTED, target, to=frozenset({seat.id})),
            ]
    return []


def _say(state: RoomState, seat: Seat, text: str, ctx: Context) -> Outcome:
    """A guess counts even when the message may not be shown."""
    if not text:
        return []
    silenced = None
    if seat.muted or not state.options.chat:
        silenced = Kind.UNHEARD
    elif ctx.library.blocklist.blocks(text):
        silenced = Kind.BLOCKED
    return [
        said(silenced, seat, text, to=frozenset({seat.id}))
        if silenced and isinstance(item, Said) and item.line.kind in {Kind.CHAT, Kind.INSIDER}
        else item
        for item in (state.game or Mode()).hear(seat, text, ctx)
    ]


def _vote_kick(state: RoomState, voter: Seat, target: Seat) -> Outcome:
    roster = state.roster
    require(voter.playing, Reason.NOT_A_PLAYER)
    require(target.player != roster.owner, Reason.NOT_NOW)
    if voter.id in target.kick_votes:
        return []
    target.kick_votes.add(voter.id)
    electorate = {seat.id for seat in roster.online_players()} - {target.id}
    votes = len(target.kick_votes & electorate)
    needed = max(_LEAST_VOTES_TO_KICK, len(electorate) // 2 + 1)
    if votes < needed:
        return [said(Kind.KICK_VOTE, target, f"{votes}/{needed}")]
    roster.expel(target, ban=True)
    return [said(Kind.REMOVED, target)]
