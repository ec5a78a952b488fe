"""A drawing: an append-only log of marks."""

from collections import Counter
from collections.abc import Iterable

import msgspec

from .marks import Entry, Mark, Redo, Undo

FORMAT_VERSION = 1
MAX_POINTS = 500_000
MAX_ENTRIES = 50_000

_entry_decoder = msgspec.json.Decoder(Entry)


class Drawing:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        # Entries are held as JSON: that is how they are sent and stored, and
        # a list of Python ints would take several times the memory.
        self.lines: list[str] = []
        self.points = 0
        self._undoable: Counter[int] = Counter()
        self._redoable: Counter[int] = Counter()
        for line in lines:
            self.append(_entry_decoder.decode(line))

    def has_room(self, points: int) -> bool:
        return self.points + points <= MAX_POINTS and len(self.lines) < MAX_ENTRIES

    def would_change(self, author: int, mark: Mark) -> bool:
        match mark:
            case Undo():
                return self._undoable[author] > 0
            case Redo():
                return self._redoable[author] > 0
        return True

    def append(self, entry: Entry) -> None:
        match entry.mark:
            case Undo():
                self._undoable[entry.author] -= 1
                self._redoable[entry.author] += 1
            case Redo():
                self._undoable[entry.author] += 1
                self._redoable[entry.author] -= 1
            case _:
                self._undoable[entry.author] += 1
                self._redoable[entry.author] = 0
        self.points += entry.mark.point_count()
        self.lines.append(msgspec.json.encode(entry).decode())
