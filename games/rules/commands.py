"""What people can ask of a room, ink aside."""

from typing import Annotated, Literal

from msgspec import Meta

from accounts.text import MAX_NAME_LENGTH

from .base import CanvasId, SeatId
from .mode import Command, PhaseCommand
from .modes import AnySettings, ModeCommand
from .options import Options

MessageId = Annotated[int, Meta(ge=0, lt=2**32)]
"""Chosen by the sender, so that a message that is sent again is said once. 0 is none."""

# Anyone


class Say(Command, tag="say"):
    text: str
    id: MessageId = 0


class SetReady(Command, tag="ready"):
    ready: bool


class SetRole(Command, tag="role"):
    play: bool


class Leave(Command, tag="leave"):
    pass


class Rematch(PhaseCommand, tag="rematch"):
    pass


class SaveCopy(Command, tag="save_copy"):
    title: str = ""


class VoteKick(Command, tag="vote_kick"):
    seat: SeatId


class Report(Command, tag="report"):
    seat: SeatId


# The host


class Configure(Command, tag="configure"):
    settings: AnySettings


class SetOptions(Command, tag="options"):
    options: Options


class Start(PhaseCommand, tag="start"):
    pass


class Pause(Command, tag="pause"):
    paused: bool


class Skip(PhaseCommand, tag="skip"):
    pass


class EndGame(Command, tag="end"):
    pass


class ShuffleTeams(Command, tag="shuffle_teams"):
    pass


class NewPage(Command, tag="new_page"):
    canvas: CanvasId
    """The page to put away, so that a double click turns one page and not two."""
    title: str = ""


class Moderate(Command, tag="moderate"):
    seat: SeatId
    action: Literal["seat", "mute", "unmute", "take_pen", "give_pen", "remove", "ban", "hand_over"]


class Rename(Command, tag="rename"):
    seat: SeatId
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]


class SetTeam(Command, tag="team"):
    seat: SeatId
    team: int


GuestCommand = Say | SetReady | SetRole | Leave | Rematch | SaveCopy | VoteKick | Report
GameControl = Configure | SetOptions | Start | Pause | Skip | EndGame | ShuffleTeams | NewPage
SeatControl = Moderate | Rename | SetTeam
RoomCommand = GuestCommand | GameControl | SeatControl | ModeCommand
