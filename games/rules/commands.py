"""What people can ask of a room, ink aside."""

from .mode import Command, PhaseCommand
from .modes import AnySettings, ModeCommand
from .page import PageCommand
from .state import Options


class Say(Command, tag="say"):
    text: str


class SetReady(Command, tag="ready"):
    ready: bool


class SetRole(Command, tag="role"):
    play: bool


class Configure(Command, tag="configure"):
    settings: AnySettings


class SetOptions(Command, tag="options"):
    options: Options


class EndGame(Command, tag="end"):
    pass


class Leave(Command, tag="leave"):
    pass


class Start(PhaseCommand, tag="start"):
    pass


class Rematch(PhaseCommand, tag="rematch"):
    pass


HostCommand = Configure | SetOptions | Start | EndGame
RoomCommand = Say | SetReady | SetRole | Leave | Rematch | HostCommand | PageCommand | ModeCommand
