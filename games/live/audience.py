"""A room's sockets, and keeping each of them up to date."""

from collections.abc import Iterator

from .. import protocol
from ..rules.base import CanvasId, SeatId
from ..rules.chat import Said
from ..rules.easel import Dried, InkEffect, PenId
from ..rules.room import Room
from ..rules.view import Views
from .connection import Connection
from .load import load


class Audience:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._connections: dict[PenId, Connection] = {}

    def __iter__(self) -> Iterator[Connection]:
        return iter(list(self._connections.values()))

    def __len__(self) -> int:
        return len(self._connections)

    def __contains__(self, connection: Connection) -> bool:
        return self._connections.get(connection.pen) is connection

    def of_seat(self, seat: SeatId) -> list[Connection]:
        return [connection for connection in self if connection.seat == seat]

    def add(self, connection: Connection) -> None:
        """Past effects must have been sent by now, or the newcomer would get them twice."""
        self._connections[connection.pen] = connection
        state = self._room.state
        connection.outbox.put(protocol.hello(connection.pen, state.now, load.batch_interval))
        self._show(connection, self._room.views())
        connection.outbox.put_lazily(protocol.history(state.chat.read_by(connection.seat)))
        connection.outbox.put(protocol.CAUGHT_UP)

    def remove(self, connection: Connection) -> None:
        del self._connections[connection.pen]

    def send_effects(self) -> None:
        for effect in self._room.easel.effects:
            self._send_ink(effect)
        self._room.easel.effects.clear()
        for message in self._room.effects:
            self._send_chat(message)
        self._room.effects.clear()

    def send_views(self) -> None:
        views = self._room.views()
        for connection in self._connections.values():
            self._show(connection, views)

    def _send_chat(self, message: Said) -> None:
        frame = protocol.chat(message.line)
        for connection in self._connections.values():
            if message.reaches(connection.seat):
                connection.outbox.put(frame)

    def _send_ink(self, effect: InkEffect) -> None:
        frame = protocol.ink(effect)
        for connection in self._connections.values():
            if effect.canvas not in connection.canvases:
                continue
            if connection.pen != effect.pen:
                connection.outbox.put(frame)
            elif isinstance(effect, Dried):
                # The drawer's log, like everyone's, holds only what the server accepted.
                connection.outbox.put(protocol.entry(effect))

    def _show(self, connection: Connection, views: Views) -> None:
        view = views.of(connection.seat)
        encoded = protocol.encode(view)
        if hash(encoded) != connection.view:
            connection.view = hash(encoded)
            connection.outbox.put(protocol.view(encoded))
        for canvas in view.canvases:
            if canvas not in connection.canvases:
                self._send_snapshot(connection, canvas)
        connection.canvases = view.canvases

    def _send_snapshot(self, connection: Connection, canvas: CanvasId) -> None:
        easel = self._room.easel
        if entries := easel.entries(canvas):
            connection.outbox.put_lazily(protocol.snapshot(canvas, entries, len(entries)))
        for wet in easel.wet.values():
            if wet.canvas == canvas:
                connection.outbox.put(protocol.ink(wet))
