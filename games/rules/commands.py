"""What people can ask of a room, ink aside."""

from .mode import Command, PhaseCommand
from .modes import AnySettings, ModeCommand


class Say(Command, tag="say"):
    text: str


class SetReady(Command, tag="ready"):
    ready: bool


class SetRole(Command, tag="role"):
    play: bool


class Configure(Command, tag="configure"):
    settings: AnySettings


class Leave(Command, tag="leave"):
    pass


class Start(PhaseCommand, tag="start"):
    pass


class Rematch(PhaseCommand, tag="rematch"):
    pass


RoomCommand = Say | SetReady | SetRole | Configure | Leave | Start | Rematch | ModeCommand
