"""One socket as its room sees it: what it has been shown, and how much it may send."""

from ..protocol import Close
from ..rules.base import CanvasId, Millis, SeatId
from ..rules.easel import PenId
from .bucket import Bucket
from .outbox import Outbox


class Connection:
    def __init__(self, outbox: Outbox, player: str, seat: SeatId, pen: PenId) -> None:
        self.outbox = outbox
        self.player = player
        self.seat = seat
        self.pen = pen
        self.view = ""
        self.canvases: list[CanvasId] = []
        # The bursts let a phone catch up after its link has stalled for some seconds.
        self._frames = Bucket(burst=900, per_second=120)
        self._bytes = Bucket(burst=1024 * 1024, per_second=256 * 1024)
        self._commands = Bucket(burst=15, per_second=3)

    def admit_frame(self, size: int, now: Millis) -> bool:
        """Closes the socket if it is flooding."""
        if self._frames.take(1, now) and self._bytes.take(size, now):
            return True
        self.outbox.close(Close.FLOODING)
        return False

    def admit_command(self, now: Millis) -> bool:
        return self._commands.take(1, now)
