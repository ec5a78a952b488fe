"""Albums, and what each asks of the next player."""

from enum import StrEnum, auto

from msgspec import Struct

from ...rules.base import CanvasId, SeatId
from ...rules.context import AlbumEntry, Context, Layout
from .settings import Variant

_LAYOUTS: dict[Variant, Layout] = {Variant.CORPSE: "stack", Variant.FLIPBOOK: "loop"}


class Entry(Struct, omit_defaults=True):
    """A sentence or a drawing."""

    id: int
    author: SeatId
    text: str = ""
    canvas: CanvasId | None = None
    hidden: bool = False


class Job(StrEnum):
    WRITE = auto()
    DRAW = auto()
    DESCRIBE = auto()
    DRAW_ANYTHING = auto()
    COPY = auto()
    NEXT_FRAME = auto()
    HEAD = auto()
    BODY = auto()
    LEGS = auto()

    @property
    def is_writing(self) -> bool:
        return self in (Job.WRITE, Job.DESCRIBE)


class Album(Struct):
    entries: list[Entry] = []
    owner: SeatId | None = None
    """Who made its first entry."""

    def add(self, entry: Entry) -> None:
        self.owner = self.owner if self.entries else entry.author
        self.entries.append(entry)

    def next_job(self, variant: Variant) -> Job:
        """It fits the last real entry, however many steps were passed over."""
        match variant, self.entries:
            case Variant.CORPSE, parts:
                return (Job.HEAD, Job.BODY, Job.LEGS)[len(parts)]
            case Variant.CLASSIC, []:
                return Job.WRITE
            case Variant.CLASSIC, [*_, last]:
                return Job.DESCRIBE if last.canvas else Job.DRAW
            case _, []:
                return Job.DRAW_ANYTHING
        return Job.COPY if variant is Variant.COPY else Job.NEXT_FRAME

    def unhidden(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.hidden]

    def forget(self, seat: SeatId) -> None:
        self.entries = [entry for entry in self.entries if entry.author != seat]
        self.owner = None if self.owner == seat else self.owner

    def cover(self) -> Entry:
        """Its first drawing, if it has one."""
        return min(self.unhidden(), key=lambda entry: entry.canvas is None)

    def keep(self, number: int, variant: Variant, ctx: Context, *, is_open: bool) -> None:
        entries = [AlbumEntry(each.author, each.text, each.canvas) for each in self.unhidden()]
        ctx.keep_album(number, _LAYOUTS.get(variant, "sequence"), entries, is_open=is_open)


def album_for(place: int, step: int, albums: int) -> int:
    """By offsets 0, +1, -1, +2, -2 …, so that nobody meets one twice, and neighbours vary."""
    offset = (step + 1) // 2 * (1 if step % 2 else -1)
    return (place + offset) % albums


def canvases_of(entries: list[Entry]) -> list[CanvasId]:
    return [entry.canvas for entry in entries if entry.canvas]
