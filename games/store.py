"""Rooms to and from the database. Everything here blocks, so it runs on the saver's thread."""

import logging
import random
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeVar

import msgspec
from django.db import InterfaceError, OperationalError, connection, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import Player
from gallery.drawing.log import Drawing, decode_entry
from gallery.drawing.marks import EncodedEntry

from . import archive, leases
from .models import Deck, Ink, Room, WordList
from .rules.base import CanvasId
from .rules.cards import MOST_ANSWERS, MOST_PROMPTS, Pack
from .rules.easel import Easel, WetStroke
from .rules.modes import DefaultSettings
from .rules.options import Options
from .rules.records import DrawingRecord, Record
from .rules.roster import Roster
from .rules.state import RoomState, Stage
from .rules.words import MOST_WORDS, Word
from .salvage import salvage

logger = logging.getLogger(__name__)

_T = TypeVar("_T")

UNAVAILABLE = (OperationalError, InterfaceError)
"""The database is at fault, not what it was given."""


class Saved(msgspec.Struct, tag_field="version", tag=1):
    room: RoomState
    wet: list[WetStroke] = []


class Claim(NamedTuple):
    """A process's right to save a room. It ends when any process claims the room again."""

    room_id: int
    code: str
    """A restore rewinds the ids, so an id alone may by now be another room's."""
    owner: str
    epoch: int


class Loaded(NamedTuple):
    claim: Claim
    state: RoomState
    easel: Easel


class Summary(NamedTuple):
    """What pages and the admin need to know of a room, by column."""

    host_id: str | None
    listed: bool
    streamer: bool
    mode: str
    language: str
    stage: str
    head_count: int
    free_seats: int

    @classmethod
    def of(cls, state: RoomState) -> "Summary":
        options, roster = state.options, state.roster
        return cls(
            host_id=roster.owner or None,
            listed=options.listed and not options.locked,
            streamer=options.streamer,
            mode=state.settings.mode_name(),
            language=state.settings.spoken_language(),
            stage=state.stage,
            head_count=sum(seat.online for seat in roster.seats.values()),
            free_seats=max(0, options.seats - sum(s.wants_to_play for s in roster.seats.values())),
        )


@dataclass(frozen=True)
class Changes:
    """What one room has to save. It shares nothing that the live room still mutates."""

    claim: Claim
    state: str
    summary: Summary | None
    new_ink: dict[CanvasId, tuple[int, list[EncodedEntry]]]
    """For each canvas, where its unsaved entries start, and those entries."""
    forgotten: set[CanvasId]
    records: list[Record]


def encode(state: RoomState, easel: Easel) -> str:
    return msgspec.json.encode(Saved(state, list(easel.wet.values()))).decode()


def decode(text: str) -> Saved:
    saved = salvage(msgspec.json.decode(text), Saved)
    if saved.room.game is None and saved.room.stage is Stage.GAME:
        saved.room.enter(Stage.LOBBY)
    return saved


@transaction.atomic
def claim(code: str, owner: str) -> Loaded | str | None:
    """Takes the room over, or names the process that has it. None means no such room."""
    rooms = Room.objects.filter(code=code, closed_at=None)
    free = Q(owner=owner) | ~Q(owner__in=leases.holders())
    if not rooms.filter(free).update(owner=owner, epoch=F("epoch") + 1):
        return rooms.values_list("owner", flat=True).first()

    room = rooms.get()
    saved = decode(room.state) if room.state else Saved(_fresh_state(room))
    lines: dict[CanvasId, list[str]] = defaultdict(list)
    for run in room.ink.order_by("canvas", "start"):
        lines[run.canvas] += run.entries.split("\n")
    for player in deleted_among(saved.room.roster.player_ids()):
        saved.room.erase(player)
    easel = Easel({canvas: Drawing(map(decode_entry, each)) for canvas, each in lines.items()})
    easel.wet = {stroke.pen: stroke for stroke in saved.wet}
    return Loaded(Claim(room.pk, code, owner, room.epoch), saved.room, easel)


def owner_of(code: str, asker: str) -> str | None:
    """The other process that has the room, or "" if none has. None means no such room."""
    owner = Room.objects.filter(code=code, closed_at=None).values_list("owner", flat=True).first()
    return owner if owner is None or (owner != asker and owner in leases.holders()) else ""


def _fresh_state(room: Room) -> RoomState:
    return RoomState(
        Roster(owner=str(room.host_id or "")),
        options=Options(listed=room.listed),
        settings=DefaultSettings(language=room.language),
    )


def deleted_among(players: Collection[str]) -> set[str]:
    existing = Player.objects.only("pk").in_bulk(players)
    return set(players) - set(map(str, existing))


def erase_from_saved_rooms(player: str, last_seen: datetime) -> None:
    # By date first, or each guest who expires would have every room read.
    rooms = Room.objects.filter(created_at__lt=last_seen + timedelta(1), state__contains=player)
    for room_id, text in rooms.values_list("pk", "state"):
        saved = decode(text)
        saved.room.erase(player)
        # A room that has been saved since is in play, and erases them itself.
        Room.objects.filter(pk=room_id, state=text).update(
            state=msgspec.json.encode(saved).decode()
        )


def release(code: str, owner: str) -> None:
    Room.objects.filter(code=code, owner=owner).update(owner="")


# Every room in play runs this every other second, and the ORM takes longer to build it
# than the database takes to run it.
_SAVE_STATE = """
    UPDATE games_room SET state = %s, saved_at = %s
    WHERE id = %s AND code = %s AND owner = %s AND epoch = %s AND closed_at IS NULL
"""


def save(batch: list[Changes]) -> set[Claim]:
    """Returns the claims that no longer hold. Nothing of those rooms is written."""
    for record in (record for changes in batch for record in changes.records):
        if isinstance(record, DrawingRecord):
            _ = record.picture.stored  # Worked out before the write lock is taken.
    return _write(batch)


@transaction.atomic
def _write(batch: list[Changes]) -> set[Claim]:
    now, runs, lost = connection.ops.adapt_datetimefield_value(timezone.now()), [], set()
    with connection.cursor() as cursor:
        for changes in batch:
            cursor.execute(_SAVE_STATE, [changes.state, now, *changes.claim])
            if cursor.rowcount == 0:
                lost.add(changes.claim)
                continue
            room_id = changes.claim.room_id
            if changes.summary:
                Room.objects.filter(pk=room_id).update(**changes.summary._asdict())
            for record in changes.records:
                _archive(record, changes.claim.code)
            if changes.forgotten:
                Ink.objects.filter(room_id=room_id, canvas__in=changes.forgotten).delete()
            runs += [
                Ink(room_id=room_id, canvas=canvas, start=start, entries=_as_lines(entries))
                for canvas, (start, entries) in changes.new_ink.items()
            ]
    # A commit can succeed although its answer is lost. The retry then has the longer run.
    Ink.objects.bulk_create(
        runs,
        update_conflicts=True,
        unique_fields=("room", "canvas", "start"),
        update_fields=("entries",),
    )
    return lost


def _as_lines(entries: list[EncodedEntry]) -> str:
    return msgspec.json.Encoder().encode_lines(entries).decode().rstrip()


def _archive(record: Record, code: str) -> None:
    """A record that can never be stored must not keep every room from saving."""
    try:
        with transaction.atomic():
            archive.keep(record, code)
    except UNAVAILABLE:
        raise
    except Exception as error:
        logger.error("A room lost a %s: %s", type(record).__name__, type(error).__name__)


def borrow(
    keys: Collection[str], lenders: Collection[str]
) -> tuple[dict[str, list[Word]], dict[str, Pack]]:
    """The lists and packs among `keys` that are the site's own, or a lender's.

    Of each, only as much as a game can use, so that one whole pack at most is ever in memory.
    """
    owners: Any = Player.objects.filter(Q(pk__in=lenders) | Q(former_guests__in=lenders))
    allowed = Q(pk__in=keys) & (Q(owner=None) | Q(owner__in=owners))
    words = WordList.objects.filter(allowed)
    packs = Deck.objects.filter(allowed)
    return (
        {key: _sample(WordList.objects.get(pk=key).content(), MOST_WORDS) for key in _keys(words)},
        {key: _sample_pack(Deck.objects.get(pk=key).content()) for key in _keys(packs)},
    )


def _keys(rows: QuerySet[Any]) -> list[str]:
    return list(rows.values_list("pk", flat=True))


def _sample(items: list[_T], most: int) -> list[_T]:
    return items if len(items) <= most else random.sample(items, most)


def _sample_pack(pack: Pack) -> Pack:
    return Pack(pack.name, _sample(pack.prompts, MOST_PROMPTS), _sample(pack.answers, MOST_ANSWERS))
