"""Albums as a room hands them over."""

import io
from types import SimpleNamespace

from PIL import Image, ImageSequence

from gallery.models import unguessable_id
from games.room.records import AlbumRecord, Attendance, DrawingRecord, EntryRecord, ScoreRecord
from games.storage import archive
from tests.support.art import SAMPLER, picture

WALL = "a" * 16
ALBUM = f"/walls/{WALL}/albums/1/"


def seat(player):
    return Attendance(str(player.pk), f"{player.name} in the game")


def wrote(player, text):
    return EntryRecord(seat(player), text, None)


def drew(player, marks=SAMPLER):
    snapshot = SimpleNamespace(stored=picture(marks), authors={1})
    record = DrawingRecord(
        id=unguessable_id(),
        title="a turn",
        artist=1,
        canvas=1,
        picture=snapshot,
        people={1: seat(player)},
        wall=None,
        is_a_copy=False,
    )
    archive.keep(record, "ROOM")
    return EntryRecord(seat(player), "", record.id)


def filled(color):
    return [[0, 0, ["fill", color, [[0, 0, 1600, 0, 1600, 1200, 0, 1200]]]]]


def keep(*entries, number=1, layout="sequence", is_open=True):
    archive.keep(AlbumRecord(WALL, number, layout, list(entries), is_open), "ROOM")


def attend(*players):
    archive.keep(ScoreRecord(WALL, [seat(player) for player in players]), "ROOM")


def frames(gif):
    return [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]


def image(response):
    assert response.status_code == 200
    return Image.open(io.BytesIO(response.content))
