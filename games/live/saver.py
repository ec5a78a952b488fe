"""Writes changed rooms to the database in the background, many in one transaction."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from channels.db import database_sync_to_async

from .. import store
from ..rules.base import CanvasId
from .room import LiveRoom

logger = logging.getLogger(__name__)

SAVE_INTERVAL = 1.5
_T = TypeVar("_T")


@dataclass
class _Progress:
    """How much of a room is in the database."""

    token: int
    ink: dict[CanvasId, int]

    @classmethod
    def of(cls, room: LiveRoom) -> "_Progress":
        drawings = room.rules.easel.drawings
        ink = {canvas: len(drawing.lines) for canvas, drawing in drawings.items()}
        return cls(room.rules.state.token, ink)


class Saver:
    def __init__(self, on_saved: Callable[[LiveRoom], None]) -> None:
        self._on_saved = on_saved
        self._progress: dict[LiveRoom, _Progress] = {}
        self._dirty: set[LiveRoom] = set()
        self._has_work = asyncio.Event()
        self._urgent = asyncio.Event()
        self._saving = asyncio.Lock()
        # One thread, so that a room is never loaded while its last save is under way.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="saver")

    async def on_thread(self, function: Callable[..., _T], *arguments: object) -> _T:
        call = database_sync_to_async(function, thread_sensitive=False, executor=self._thread)
        result: _T = await call(*arguments)
        return result

    def track(self, room: LiveRoom) -> None:
        self._progress[room] = _Progress.of(room)
        self.mark(room)

    def forget(self, room: LiveRoom) -> None:
        self._progress.pop(room, None)
        self._dirty.discard(room)

    def mark(self, room: LiveRoom) -> None:
        if saved := self._progress.get(room):
            self._dirty.add(room)
            self._has_work.set()
            if room.rules.unsaved or saved.token != room.rules.state.token:
                self._urgent.set()

    async def run(self) -> None:
        while True:
            await self._has_work.wait()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._urgent.wait(), SAVE_INTERVAL)
            try:
                await self.flush()
            except Exception:
                logger.exception("Could not save %d rooms; trying again", len(self._dirty))
                await asyncio.sleep(SAVE_INTERVAL)

    async def flush(self) -> None:
        async with self._saving:
            rooms, self._dirty = self._dirty, set()
            self._has_work.clear()
            self._urgent.clear()
            reached = {room: _Progress.of(room) for room in rooms}
            changes = {room: self._changes(room) for room in rooms}
            try:
                await self.on_thread(store.save, list(changes.values()))
            except BaseException:
                for room in rooms:
                    self.mark(room)
                raise
            for room in rooms & self._progress.keys():
                self._progress[room] = reached[room]
                if records := changes[room].records:
                    room.confirm(records)
                if room not in self._dirty:
                    self._on_saved(room)

    def _changes(self, room: LiveRoom) -> store.Changes:
        state, drawings = room.rules.state, room.rules.easel.drawings
        saved = self._progress[room].ink
        new_ink = {
            canvas: (start, drawing.lines[start:])
            for canvas, drawing in drawings.items()
            if (start := saved.get(canvas, 0)) < len(drawing.lines)
        }
        head_count = sum(seat.online for seat in state.roster.seats.values())
        forgotten = saved.keys() - drawings.keys()
        return store.Changes(
            room.code,
            store.encode(state),
            state.stage,
            head_count,
            new_ink,
            forgotten,
            list(room.rules.unsaved),
        )
