"""A room in play. Nothing here awaits, so it needs no lock and no inbox."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Protocol

from .. import protocol
from ..protocol import Close, Frame, Request
from ..rules.base import Millis, Reason, Refusal, SeatId, require
from ..rules.commands import RoomCommand, Say, Start
from ..rules.easel import InkCommand, PenDown, Put
from ..rules.library import Library
from ..rules.records import DrawingRecord, Record
from ..rules.room import Room
from ..rules.roster import Visitor
from ..rules.view import SCREEN
from .audience import Audience
from .clock import Clock, Timer
from .connection import Connection, Mailbox
from .ink_quota import InkQuota
from .memory import MemoryBudget

logger = logging.getLogger(__name__)

MAX_SOCKETS_PER_SEAT = 5
# Python's objects take about this many times the memory of their JSON.
_BYTES_PER_JSON_BYTE = 5
_PAUSE_BETWEEN_BORROWS: Millis = 1_000
_TURNED_AWAY: dict[str, Close] = {Reason.BANNED: Close.REMOVED, Reason.LOCKED: Close.LOCKED}


class Keeper(Protocol):
    """What a room needs from the process around it."""

    clock: Clock
    memory: MemoryBudget
    ink_quota: InkQuota

    def may_act(self) -> bool: ...
    def changed(self, room: "LiveRoom") -> None: ...
    def roll_back(self, room: "LiveRoom") -> None: ...
    def borrow(self, room: "LiveRoom", then: Callable[[Library], None]) -> None: ...


class LiveRoom:
    def __init__(self, code: str, rules: Room, keeper: Keeper) -> None:
        self.code = code
        self.rules = rules
        self.audience = Audience(rules)
        self._keeper = keeper
        self._clock = keeper.clock
        # A room's time goes on from where it was saved, so downtime costs nobody anything.
        self._epoch = self._clock.now() - rules.state.now
        self._timer: Timer | None = None
        self._timer_due: Millis | None = None
        self._pens = count(1)
        self._stopped = False
        self._next_borrow: Millis = 0
        self._state_size = 0
        self._addresses: dict[SeatId, str] = {}

    def now(self) -> Millis:
        return self._clock.now() - self._epoch

    @property
    def ticking(self) -> bool:
        return self._timer is not None

    def reopen(self) -> None:
        self._weigh()
        self._step(self.rules.reopen)

    def attach(self, visitor: Visitor | None, outbox: Mailbox) -> "LocalPlace | None":
        """Seats the visitor, or with None a projector. Otherwise the outbox is told why not."""
        connection = None

        def seat_them() -> None:
            nonlocal connection
            try:
                seat = self.rules.join(visitor) if visitor else SCREEN
            except Refusal as refusal:
                return outbox.close(_TURNED_AWAY.get(refusal.reason, Close.ROOM_FULL))
            self._addresses[seat] = visitor.address if visitor else ""
            self.audience.send_effects()
            connection = Connection(
                outbox, visitor.player if visitor else "", seat, next(self._pens)
            )
            self.audience.add(connection)
            for oldest in self.audience.of_seat(seat)[:-MAX_SOCKETS_PER_SEAT]:
                self._dismiss(oldest, Close.TOO_MANY_TABS)
            return None

        self._step(seat_them)
        if connection is None:
            outbox.close(Close.RECONNECT)
            return None
        return LocalPlace(self, connection)

    def detach(self, connection: Connection) -> None:
        if connection in self.audience:
            self._step(partial(self._dismiss, connection, Close.RECONNECT))

    def receive(self, connection: Connection, request: Request, size: int) -> None:
        if connection in self.audience:
            self._step(partial(self._answer, connection, request, size))

    def _answer(
        self, sender: Connection, request: Request, size: int = 0, *, borrowed: bool = False
    ) -> bool:
        """Returns whether any view may have changed."""
        try:
            if isinstance(request, InkCommand):
                address = self._addresses[sender.seat]
                if isinstance(request, PenDown | Put) and request.mark.point_count():
                    self._keeper.memory.require_space_for_more(self._weigh())
                    self._keeper.ink_quota.require_some_left(address)
                self.rules.draw(sender.seat, sender.pen, request)
                self._keeper.ink_quota.count(address, size)
                return False
            require(sender.seat != SCREEN, Reason.NOT_A_PLAYER)
            if borrowed:
                return self.rules.handle(sender.seat, request)
            changed = self._command(sender, request)
        except Refusal as refusal:
            self.audience.send_effects()
            sender.outbox.put(protocol.refused(refusal, request))
            return False
        if isinstance(request, Say) and request.id:
            sender.outbox.put(protocol.said(request.id))
        return changed

    def _weigh(self) -> int:
        """Tells the budget what the room takes now. Returns how much of that is ink."""
        ink = self.rules.easel.size()
        self._keeper.memory.note(self, ink + self._state_size)
        return ink

    def _command(self, connection: Connection, command: RoomCommand) -> bool:
        require(not command.metered or connection.commands.take(1, self.now()), Reason.TOO_FAST)
        rules = self.rules
        if (
            isinstance(command, Start)
            and connection.seat == rules.roster.host
            and rules.library.lacks(rules.state.settings.shelf_keys())
        ):
            require(command.token == rules.state.token, Reason.STALE)
            self._borrow_for(connection, command)
            return False
        return rules.handle(connection.seat, command)

    def _borrow_for(self, connection: Connection, start: Start) -> None:
        """Loading lists is costly, so a start that comes too soon after the last one waits."""
        wait = max(0, self._next_borrow - self.now())
        require(wait <= _PAUSE_BETWEEN_BORROWS, Reason.TOO_FAST)
        self._next_borrow = self.now() + wait + _PAUSE_BETWEEN_BORROWS
        borrow = partial(self._keeper.borrow, self, partial(self._start_with, connection, start))
        if wait:
            self._clock.call_later(wait, borrow)
        else:
            borrow()

    def _start_with(self, connection: Connection, start: RoomCommand, borrowed: Library) -> None:
        """The game copies what it needs, so a big list is in memory only for this step."""
        usual = self.rules.library
        self.rules.library = replace(borrowed, blocklist=usual.blocklist)
        if connection in self.audience:
            self._step(partial(self._answer, connection, start, borrowed=True))
        self.rules.library = usual

    def reintroduce(self, visitor: Visitor) -> None:
        if self.rules.roster.find(visitor):
            self._step(partial(self.rules.reintroduce, visitor))

    def erase(self, player: str) -> None:
        """Their account is deleted."""

        def erase_them() -> None:
            for seat in self.rules.erase(player):
                for connection in self.audience.of_seat(seat):
                    self._dismiss(connection, Close.UNKNOWN_PLAYER)
                for connection in self.audience:
                    connection.outbox.put(protocol.forget(seat))

        if player in self.rules.roster.player_ids():
            self._step(erase_them)

    def unsaved_records(self) -> list[Record]:
        for record in self.rules.unsaved:
            if isinstance(record, DrawingRecord):
                record.address = self._addresses.get(record.owner, "")
        return list(self.rules.unsaved)

    def saved(self, records: list[Record], state_length: int) -> None:
        self._state_size = state_length * _BYTES_PER_JSON_BYTE
        if not self._stopped:
            self._weigh()
        if records:
            self._step(partial(self.rules.confirm, records))

    def stop(self, code: Close) -> None:
        """Closes every socket, and leaves the rules exactly as they are."""
        self._stopped = True
        self._set_timer(None)
        self._keeper.memory.release(self)
        for connection in self.audience:
            self.audience.remove(connection)
            connection.outbox.close(code)

    def _step(self, act: Callable[[], object]) -> None:
        """Brings the rules up to now, acts, and tells everyone what came of it.

        Most steps change no view, which `act` says by returning False.
        """
        if not self._keeper.may_act() or self._stopped:
            return
        try:
            self._catch_up()
            if act() is False:
                self.audience.send_effects()
            else:
                self._publish()
            self._keeper.changed(self)
        except Exception:
            # Browsers come straight back, and find the room as it was last saved.
            logger.exception("A room hit a bug, and goes back to its last save")
            self._keeper.roll_back(self)

    def _catch_up(self) -> None:
        now = self.now()
        if self._timer_due is not None and self._timer_due <= now:
            self.rules.advance(now)
            self._publish()
        else:
            self.rules.state.now = now

    def note_time(self) -> None:
        """Lets a save hold the time left, without making anything happen."""
        if not self._stopped:
            due = self._timer_due
            self.rules.state.now = self.now() if due is None else min(self.now(), due)

    def _publish(self) -> None:
        roster = self.rules.roster
        for connection in self.audience:
            if connection.seat != SCREEN and connection.seat not in roster.seats:
                gone = roster.former.get(connection.seat)
                self._dismiss(connection, Close.REMOVED if gone and gone.expelled else Close.LEFT)
        self.audience.send_effects()
        self.audience.send_views()
        self._set_timer(self.rules.deadline())

    def _dismiss(self, connection: Connection, code: Close) -> None:
        if connection not in self.audience:
            return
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
        self._step(lambda: None)


@dataclass(slots=True)
class LocalPlace:
    room: LiveRoom
    connection: Connection

    def now(self) -> Millis:
        return self.room.now()

    def receive(self, frame: Frame, request: Request) -> None:
        self.room.receive(self.connection, request, len(frame))

    def leave(self) -> None:
        self.room.detach(self.connection)
