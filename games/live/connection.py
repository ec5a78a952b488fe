"""What a socket and its room know of each other, whether or not they share a process."""

from collections.abc import Iterator
from typing import Protocol

from ..protocol import Close, Frame, Request
from ..rules.base import CanvasId, Millis, SeatId
from ..rules.easel import PenId
from .bucket import Bucket


class Mailbox(Protocol):
    """Where a room puts a socket's frames."""

    def put(self, frame: Frame) -> None: ...
    def put_lazily(self, frames: Iterator[Frame]) -> None: ...
    def close(self, code: Close) -> None: ...


class Place(Protocol):
    """A socket's way into its room."""

    def now(self) -> Millis: ...
    def receive(self, frame: Frame, request: Request) -> None: ...
    def leave(self) -> None: ...


class Connection:
    """One socket as its room sees it."""

    __slots__ = ("canvases", "commands", "outbox", "pen", "player", "seat", "view")

    def __init__(self, outbox: Mailbox, player: str, seat: SeatId, pen: PenId) -> None:
        self.outbox = outbox
        self.player = player
        self.seat = seat
        self.pen = pen
        self.view = 0
        """A hash of the last view that it was sent."""
        self.canvases: list[CanvasId] = []
        self.commands = Bucket(burst=15, per_second=3)
