"""Rooms to and from the database. Everything here blocks, so it runs on the saver's thread."""

from collections import defaultdict
from dataclasses import dataclass

import msgspec
from django.db import transaction
from django.utils import timezone

from gallery.drawing.log import Drawing

from . import archive
from .models import Ink, Room
from .rules.base import CanvasId
from .rules.easel import Easel
from .rules.records import Record
from .rules.roster import Roster
from .rules.state import RoomState


class _Saved(msgspec.Struct, tag_field="version", tag=1):
    room: RoomState


@dataclass(frozen=True)
class Changes:
    """What one room has to save. It shares nothing that the live room still mutates."""

    code: str
    state: str
    stage: str
    head_count: int
    new_ink: dict[CanvasId, tuple[int, list[str]]]
    """For each canvas, where its unsaved entries start, and those entries."""
    forgotten: set[CanvasId]
    records: list[Record]


def encode(state: RoomState) -> str:
    return msgspec.json.encode(_Saved(state)).decode()


def decode(text: str) -> RoomState:
    return msgspec.json.decode(text, type=_Saved).room


def load(code: str) -> tuple[RoomState, Easel] | None:
    room = Room.objects.filter(code=code, closed_at=None).first()
    if room is None:
        return None
    state = decode(room.state) if room.state else RoomState(Roster(owner=str(room.creator_id)))
    lines: dict[CanvasId, list[str]] = defaultdict(list)
    for run in room.ink.order_by("canvas", "start"):
        lines[run.canvas] += run.entries.split("\n")
    return state, Easel({canvas: Drawing(entries) for canvas, entries in lines.items()})


@transaction.atomic
def save(batch: list[Changes]) -> None:
    open_rooms = Room.objects.filter(code__in=[changes.code for changes in batch], closed_at=None)
    ids = dict(open_rooms.values_list("code", "pk"))
    now, runs = timezone.now(), []
    for changes in batch:
        if (room_id := ids.get(changes.code)) is None:
            continue
        Room.objects.filter(pk=room_id).update(
            state=changes.state, stage=changes.stage, head_count=changes.head_count, saved_at=now
        )
        for record in changes.records:
            archive.keep(record)
        if changes.forgotten:
            Ink.objects.filter(room_id=room_id, canvas__in=changes.forgotten).delete()
        runs += [
            Ink(room_id=room_id, canvas=canvas, start=start, entries="\n".join(entries))
            for canvas, (start, entries) in changes.new_ink.items()
        ]
    Ink.objects.bulk_create(runs)
