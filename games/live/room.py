"""A room in play. Nothing here awaits, so it needs no lock and no inbox."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count

from .. import protocol
from ..protocol import Ack, Close, Frame
from ..rules.base import Millis, Reason, Refusal, require
from ..rules.easel import InkCommand
from ..rules.records import Record
from ..rules.room import Room
from ..rules.roster import Visitor
from .audience import Audience
from .clock import Clock, Timer
from .connection import Connection
from .outbox import Outbox

logger = logging.getLogger(__name__)

MAX_SOCKETS_PER_SEAT = 5


class LiveRoom:
    def __init__(
        self,
        code: str,
        rules: Room,
        clock: Clock,
        on_change: Callable[["LiveRoom"], None],
        on_stop: Callable[["LiveRoom"], None],
    ) -> None:
        self.code = code
        self.rules = rules
        self.audience = Audience(rules)
        self._clock = clock
        self._on_change = on_change
        self._on_stop = on_stop
        # A room's time goes on from where it was saved, so downtime costs nobody anything.
        self._epoch = clock.now() - rules.state.now
        self._timer: Timer | None = None
        self._timer_due: Millis | None = None
        self._pens = count(1)
        with self._step():
            rules.reopen()

    def now(self) -> Millis:
        return self._clock.now() - self._epoch

    @property
    def idle(self) -> bool:
        return not self.audience and self._timer is None

    def attach(self, visitor: Visitor, outbox: Outbox) -> Connection | None:
        """Seats the visitor, or closes the outbox to say why not."""
        with self._step():
            try:
                seat = self.rules.join(visitor)
            except Refusal:
                outbox.close(Close.ROOM_FULL)
                return None
            self.audience.send_effects()
            connection = Connection(outbox, visitor.player, seat, next(self._pens))
            self.audience.add(connection)
            for oldest in self.audience.of_seat(seat)[:-MAX_SOCKETS_PER_SEAT]:
                self._dismiss(oldest, Close.TOO_MANY_TABS)
            return connection
        outbox.close(Close.RECONNECT)  # Only a crash gets here.
        return None

    def detach(self, connection: Connection) -> None:
        if connection in self.audience:
            with self._step():
                self._dismiss(connection, Close.RECONNECT)

    def receive(self, connection: Connection, frame: Frame) -> None:
        if connection.outbox.close_code is not None:
            return
        now = self.now()
        try:
            command = protocol.decode(frame)
        except Refusal as refusal:
            if connection.admit_frame(len(frame), now):
                connection.outbox.put(protocol.refused(refusal, ink=protocol.is_ink(frame)))
            return
        if isinstance(command, Ack):
            if not connection.outbox.acknowledge(command.frames):
                connection.admit_frame(len(frame), now)
        elif connection.admit_frame(len(frame), now):
            with self._step(views_change=not isinstance(command, InkCommand)):
                try:
                    if isinstance(command, InkCommand):
                        self.rules.draw(connection.seat, connection.pen, command)
                    else:
                        require(connection.admit_command(now), Reason.TOO_FAST)
                        self.rules.handle(connection.seat, command)
                except Refusal as refusal:
                    self.audience.send_effects()
                    connection.outbox.put(protocol.refused(refusal, ink=protocol.is_ink(frame)))

    def reintroduce(self, visitor: Visitor) -> None:
        if self.rules.roster.find(visitor):
            with self._step():
                self.rules.reintroduce(visitor)

    def confirm(self, saved: list[Record]) -> None:
        with self._step():
            self.rules.confirm(saved)

    def stop(self, code: Close) -> None:
        """Leaves memory, without saving."""
        self._set_timer(None)
        for connection in self.audience:
            self.audience.remove(connection)
            connection.outbox.close(code)
        self._on_stop(self)

    @contextmanager
    def _step(self, *, views_change: bool = True) -> Iterator[None]:
        """Brings the rules up to now, lets the caller act, and tells everyone what came of it."""
        try:
            now = self.now()
            overdue = self._timer_due is not None and self._timer_due <= now
            self.rules.advance(now)
            if overdue:
                self._publish_views()
            yield
            if views_change:
                self._publish_views()
            else:
                self.audience.send_effects()
            self._on_change(self)
        except Exception:
            # Browsers come straight back, and find the room as it was last saved.
            logger.exception("Room %s hit a bug, and goes back to its last save", self.code)
            self.stop(Close.RECONNECT)

    def _publish_views(self) -> None:
        for connection in self.audience:
            if connection.seat not in self.rules.roster.seats:
                self._dismiss(connection, Close.LEFT)
        self.audience.send_effects()
        self.audience.send_views()
        self._set_timer(self.rules.deadline())

    def _dismiss(self, connection: Connection, code: Close) -> None:
        self.audience.remove(connection)
        connection.outbox.close(code)
        self.rules.lift(connection.pen)
        seat = connection.seat
        if seat in self.rules.roster.seats and not self.audience.of_seat(seat):
            self.rules.drop(seat)

    def _set_timer(self, due: Millis | None) -> None:
        if due == self._timer_due and self._timer is not None:
            return
        if self._timer:
            self._timer.cancel()
        self._timer_due = due
        self._timer = None if due is None else self._clock.call_later(due - self.now(), self._ring)

    def _ring(self) -> None:
        self._timer = None
        with self._step():
            pass
