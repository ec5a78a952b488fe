"""Writes changed rooms to the database in the background, many in one transaction."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from .. import store
from ..rules.base import CanvasId
from .room import LiveRoom
from .worker import Worker

logger = logging.getLogger(__name__)

SAVE_INTERVAL = 1.6


@dataclass
class _Progress:
    """How much of a room is in the database."""

    claim: store.Claim
    token: int
    ink: dict[CanvasId, int]
    summary: store.Summary | None

    @classmethod
    def of(cls, room: LiveRoom, claim: store.Claim) -> "_Progress":
        state, drawings = room.rules.state, room.rules.easel.drawings
        ink = {canvas: len(drawing.lines) for canvas, drawing in drawings.items()}
        return cls(claim, state.token, ink, store.Summary.of(state))


class Saver:
    def __init__(
        self, on_saved: Callable[[LiveRoom], None], on_lost: Callable[[LiveRoom], None]
    ) -> None:
        # One thread, so that a room is never loaded while its last save is under way.
        self.worker = Worker("saver")
        self._on_saved = on_saved
        self._on_lost = on_lost
        self._progress: dict[LiveRoom, _Progress] = {}
        self._dirty: set[LiveRoom] = set()
        self._urgent: set[LiveRoom] = set()
        self._wake = asyncio.Event()
        self._saving = asyncio.Lock()
        self._waiting_since: float | None = None

    @property
    def lag(self) -> float:
        """For how many seconds the oldest unsaved change has waited."""
        if self._waiting_since is None or not (self._dirty or self._saving.locked()):
            return 0
        return time.monotonic() - self._waiting_since

    def track(self, room: LiveRoom, claim: store.Claim) -> None:
        self._progress[room] = _Progress.of(room, claim)
        self._progress[room].summary = None

    def claim_of(self, room: LiveRoom) -> store.Claim:
        return self._progress[room].claim

    def owes(self, code: str) -> bool:
        return any(room.code == code for room in self._progress)

    def forget(self, room: LiveRoom) -> None:
        self._progress.pop(room, None)
        self._dirty.discard(room)
        self._urgent.discard(room)

    def mark(self, room: LiveRoom) -> None:
        if saved := self._progress.get(room):
            if not self._dirty:
                self._waiting_since = time.monotonic() - self.lag
                self._wake.set()
            self._dirty.add(room)
            if room.rules.unsaved or saved.token != room.rules.state.token:
                self._urgent.add(room)
                self._wake.set()

    async def run(self) -> None:
        """Saves a room at once when its phase changes, and all of them every so often."""
        while True:
            self._wake.clear()
            left = SAVE_INTERVAL - self.lag if self._dirty else None
            if not self._urgent and (left is None or left > 0):
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self._wake.wait(), left)
                continue
            try:
                await self.flush(only_urgent=left is not None and left > 0)
            except Exception as error:
                # Without the traceback, which can quote a room's state and so its secrets.
                name = type(error).__name__
                logger.error("Could not save %d rooms (%s); trying again", len(self._dirty), name)
                await asyncio.sleep(1)

    async def flush(self, *, only_urgent: bool = False) -> None:
        async with self._saving:
            began = time.monotonic()
            rooms = set(self._urgent if only_urgent else self._dirty)
            self._dirty -= rooms
            self._urgent -= rooms
            for room in rooms:
                room.note_time()
            reached = {room: _Progress.of(room, self.claim_of(room)) for room in rooms}
            changes = {room: self._changes(room, reached[room]) for room in rooms}
            try:
                lost = await self.worker.run(store.save, list(changes.values())) if rooms else set()
            except BaseException:
                self._dirty |= rooms & self._progress.keys()
                raise
            for room in rooms & self._progress.keys():
                if reached[room].claim in lost:
                    self._on_lost(room)
                else:
                    self._saved(room, reached[room], changes[room])
            if not self._dirty or not only_urgent:
                self._waiting_since = began if self._dirty else None

    def _saved(self, room: LiveRoom, reached: _Progress, changes: store.Changes) -> None:
        self._progress[room] = reached
        if changes.records:
            room.confirm(changes.records)
        if reached.token == room.rules.state.token and not room.rules.unsaved:
            self._urgent.discard(room)
        if room.ticking:  # The time left is worth saving too.
            self._dirty.add(room)
        elif room not in self._dirty:
            self._on_saved(room)

    def _changes(self, room: LiveRoom, reached: _Progress) -> store.Changes:
        rules, saved = room.rules, self._progress[room]
        new_ink = {
            canvas: (start, rules.easel.lines(canvas)[start:])
            for canvas, length in reached.ink.items()
            if (start := saved.ink.get(canvas, 0)) < length
        }
        return store.Changes(
            claim=saved.claim,
            code=room.code,
            state=store.encode(rules.state, rules.easel),
            summary=None if reached.summary == saved.summary else reached.summary,
            new_ink=new_ink,
            forgotten=saved.ink.keys() - reached.ink.keys(),
            records=list(rules.unsaved),
        )
