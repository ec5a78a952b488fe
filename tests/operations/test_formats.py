"""What released versions stored must keep opening. Add a file for a new version; change none."""

from pathlib import Path
from random import Random

import msgspec
import pytest
from games.rules.easel import Easel
from games.rules.room import Room

from gallery.drawing import picture
from gallery.drawing.log import Drawing, decode_entry
from games import store
from games.models import Deck, WordList
from games.rules.library import Library

FORMATS = Path(__file__).parent / "formats"


def is_within(stored, loaded):
    """Whether all that was stored is still there. A later version may have added to it."""
    if type(stored) is not type(loaded):
        return False
    if isinstance(stored, dict):
        return all(is_within(value, loaded.get(key)) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(loaded) and all(
            any(is_within(item, other) for other in loaded) for item in stored
        )
    return stored == loaded


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("guess", "elephant"),
        ("blanks", "<"),
        ("together", '"stage":"game"'),
        ("podium", "standings"),
    ],
)
def test_a_saved_room_opens_whole_and_plays_on(name, word):
    text = (FORMATS / f"room-1-{name}.json").read_text()
    saved = store.decode(text)
    assert is_within(msgspec.json.decode(text), msgspec.json.decode(msgspec.json.encode(saved)))
    room = Room(saved.room, Easel(), Library({}), Random(0))
    assert word in msgspec.json.encode(room.views().of(1)).decode()
    room.reopen()
    room.advance(room.state.now + 60_000)
    assert room.deadline() is None


def test_a_rooms_ink_opens():
    lines = (FORMATS / "ink-1.jsonl").read_text().splitlines()
    drawing = Drawing(map(decode_entry, lines))
    loaded = msgspec.json.decode(msgspec.json.encode(drawing.entries))
    assert [entry[:4] for entry in loaded] == list(map(msgspec.json.decode, lines))
    assert [msgspec.json.decode(e.mark)[0] for e in drawing.snapshot().entries] == [
        "stroke",
        "shape",
    ]


def test_a_kept_drawing_opens():
    text = (FORMATS / "drawing-1.json").read_text().strip()
    assert picture.encode(picture.decode(text)) == text


def test_a_word_list_and_a_pack_open():
    words = WordList(stored=(FORMATS / "words-1.json").read_text()).content()
    assert [(word.text, word.also) for word in words] == [("sofa", ("couch",)), ("cat", ())]
    pack = Deck(stored=(FORMATS / "pack-1.json").read_text()).content()
    assert (pack.prompts[0].pick, pack.answers) == (2, ["toast", "a goose"])
