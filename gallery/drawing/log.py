"""A drawing: an append-only log of marks."""

from collections import defaultdict
from collections.abc import Iterable

import msgspec

from .marks import Clear, Entry, Mark, Redo, Remove, Undo

MAX_POINTS = 500_000
MAX_ENTRIES = 50_000

decode_entry = msgspec.json.Decoder(Entry).decode


class Drawing:
    def __init__(self, lines: Iterable[str] = ()) -> None:
        # Entries are held as JSON: that is how they are sent and stored, and
        # a list of Python ints would take several times the memory.
        self.lines: list[str] = []
        self.points = 0
        # Each author's two stacks. They hold only whether each mark hides others' work.
        self._done: dict[int, list[bool]] = defaultdict(list)
        self._undone: dict[int, list[bool]] = defaultdict(list)
        for line in lines:
            self.append(decode_entry(line))

    def has_room(self, points: int) -> bool:
        return self.points + points <= MAX_POINTS and len(self.lines) < MAX_ENTRIES

    def would_change(self, author: int, mark: Mark) -> bool:
        match mark:
            case Undo():
                return bool(self._done[author])
            case Redo():
                return bool(self._undone[author])
        return True

    def would_hide(self, author: int, mark: Mark) -> bool:
        """Whether the mark takes other marks off the page."""
        if isinstance(mark, Redo):
            return any(self._undone[author][-1:])
        return isinstance(mark, Clear | Remove)

    def append(self, entry: Entry) -> None:
        done, undone = self._done[entry.author], self._undone[entry.author]
        match entry.mark:
            case Undo():
                undone.append(done.pop())
            case Redo():
                done.append(undone.pop())
            case _:
                done.append(self.would_hide(entry.author, entry.mark))
                undone.clear()
        self.points += entry.mark.point_count()
        self.lines.append(msgspec.json.encode(entry).decode())
