"""The frames on a room's socket, as docs/protocol.md describes them."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import islice

import msgspec

from gallery.drawing.marks import EncodedEntry

from .rules.base import CanvasId, Millis, Reason, Refusal, SeatId
from .rules.chat import Line
from .rules.commands import RoomCommand
from .rules.easel import Dried, Grew, InkCommand, InkEffect, PenId, WetStroke
from .rules.mode import Command

MAX_FRAME_BYTES = 64 * 1024
_SNAPSHOT_CHUNK = 32 * 1024
_ENTRY_OVERHEAD = 40
_HISTORY_CHUNK = 40

Frame = str


class Close(IntEnum):
    """Daphne allows only codes from 4000 up, and drops their reasons."""

    RECONNECT = 4000
    LEFT = 4001
    UNKNOWN_PLAYER = 4002
    ROOM_FULL = 4003
    NO_ROOM = 4004
    TOO_MANY_TABS = 4005
    REMOVED = 4006
    LOCKED = 4007
    TOO_SLOW = 4008
    TOO_LARGE = 4009
    SERVER_FULL = 4010
    FLOODING = 4029


class Ack(Command, tag="ack"):
    frames: int
    """How many frames this socket has received in all."""


Request = InkCommand | RoomCommand

CAUGHT_UP: Frame = '{"t":"caught_up"}'

_decode_ink = msgspec.json.Decoder(InkCommand).decode
_decode_command = msgspec.json.Decoder(RoomCommand | Ack).decode
_encoder = msgspec.json.Encoder()


def decode(frame: Frame) -> Request | Ack:
    try:
        command: Request | Ack = (_decode_ink if frame.startswith("[") else _decode_command)(frame)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Refusal(Reason.MALFORMED, error=str(error)[:200]) from None
    return command


def encode(value: object) -> Frame:
    return _encoder.encode(value).decode()


def hello(pen: PenId, now: Millis, batch_ms: Millis) -> Frame:
    return encode({"t": "hello", "pen": pen, "now": now, "batch_ms": batch_ms})


def beat(now: Millis, batch_ms: Millis) -> Frame:
    return encode({"t": "beat", "now": now, "batch_ms": batch_ms})


def view(encoded_view: str) -> Frame:
    return f'{{"t":"view","view":{encoded_view}}}'


def chat(line: Line) -> Frame:
    return encode({"t": "chat", "line": line})


def history(lines: list[Line]) -> Iterator[Frame]:
    for start in range(0, len(lines), _HISTORY_CHUNK):
        yield encode({"t": "history", "lines": lines[start : start + _HISTORY_CHUNK]})


def said(message_id: int) -> Frame:
    return encode({"t": "said", "id": message_id})


def forget(seat: SeatId) -> Frame:
    return encode({"t": "forget", "seat": seat})


def refused(refusal: Refusal, request: Request | None) -> Frame:
    """With the id of the mark or message, if it was one."""
    details = {"reason": refusal.reason, "details": refusal.details}
    return encode({"t": "refused", **details, "id": getattr(request, "id", 0)})


def ink(effect: InkEffect) -> Frame:
    """The effect as viewers get it."""
    match effect:
        case Grew():
            return encode(("move", effect.pen, effect.points))
        case WetStroke():
            return encode(("down", effect.canvas, effect.pen, effect.author, effect.stroke))
        case Dried(was_wet=True):
            return encode(
                ("up", effect.pen, effect.entry.started, effect.entry.ended, effect.entry.id)
            )
        case Dried():
            return entry(effect)


def entry(dried: Dried) -> Frame:
    return encode(("entry", dried.canvas, dried.pen, dried.entry))


def snapshot(canvas: CanvasId, entries: list[EncodedEntry], count: int) -> Iterator[Frame]:
    """The first `count` entries. Lazy, which is safe because a log only grows."""
    chunk: list[EncodedEntry] = []
    size = 0
    for each in islice(entries, count):
        if chunk and size + len(each.mark) > _SNAPSHOT_CHUNK:
            yield encode(("entries", canvas, chunk))
            chunk, size = [], 0
        chunk.append(each)
        size += len(each.mark) + _ENTRY_OVERHEAD
    if chunk:
        yield encode(("entries", canvas, chunk))
