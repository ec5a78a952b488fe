"""The show: one album after another, an entry at a time, on every screen at once."""

from typing import Literal, Self

from msgspec import Struct

from ...rules.activity import Finale
from ...rules.base import CanvasId, Millis, Reason, Refusal, SeatId, require
from ...rules.commands import Action
from ...rules.context import Context
from ...rules.phases import Phase
from ...rules.roster import Seat
from .albums import Album, Entry, canvases_of
from .commands import EndShow, HideEntry, LookThrough, OpenAlbum, PaceShow
from .settings import TelephoneSettings, Variant

_COVER_TIME: Millis = 3_000
_DRAWING_TIME: Millis = 6_000
_SENTENCE_TIME: Millis = 3_400
_TIME_FOR_A_LETTER: Millis = 50
_RECAP_TIME: Millis = 7_000


class Page(Phase, tag="page", kw_only=True):
    album: int
    kind: Literal["cover", "entry", "recap"] = "cover"
    shown: list[int] = []
    """The entries so far."""


class Contents(Phase, tag="contents", kw_only=True):
    """The list of all albums, at the end."""


class EntryView(Struct, omit_defaults=True):
    id: int
    name: str
    avatar: int
    text: str = ""
    canvas: CanvasId | None = None
    hidden: bool = False


class PageView(Struct, tag_field="phase", tag="page"):
    album: int
    albums: int
    kind: Literal["cover", "entry", "recap"]
    name: str
    avatar: int
    entries: list[EntryView]
    latest: int | None
    """The entry that has just come up, unless it has been hidden since."""
    length: int
    by_itself: bool


class AlbumView(Struct):
    album: int
    name: str
    cover: EntryView


class ContentsView(Struct, tag_field="phase", tag="contents"):
    albums: list[AlbumView]


class Preview(Struct):
    entries: list[EntryView]


class Show(Finale, tag="telephone", kw_only=True):
    phase: Page | Contents
    variant: Variant
    albums: dict[int, Album]
    """By number, from 1."""
    by_itself: bool
    opened: set[int] = set()
    """Those that have been shown to their end, and so can be downloaded."""
    looking: SeatId | None = None
    """The host, while looking through the album."""

    @classmethod
    def of(cls, albums: list[Album], settings: TelephoneSettings, ctx: Context) -> Self:
        show = cls(
            phase=Page(album=1, length=_COVER_TIME),
            variant=settings.variant,
            albums=dict(enumerate(albums, 1)),
            by_itself=not settings.host_paced,
        )
        for number in show.albums:
            show._keep(number, ctx)
        return show

    # From page to page

    def deadline(self) -> Millis | None:
        return self.phase.deadline() if self.by_itself and self.looking is None else None

    def end_phase(self, ctx: Context) -> None:
        if not isinstance(page := self.phase, Page):
            return
        entries = self.albums[page.album].unhidden()
        if entry := next((each for each in entries if each.id > max(page.shown, default=0)), None):
            length = _DRAWING_TIME if entry.canvas else _reading_time(entry.text)
            shown = [*page.shown, entry.id]
            self.enter(Page(album=page.album, kind="entry", shown=shown, length=length), ctx)
            return
        if page.album not in self.opened:
            self._open(page.album, ctx)
        if page.kind == "entry" and len(entries) > 1:
            shown = [each.id for each in entries]
            self.enter(Page(album=page.album, kind="recap", shown=shown, length=_RECAP_TIME), ctx)
        elif waiting := [n for n in self.albums if n not in self.opened and self._shows(n)]:
            self.enter(Page(album=waiting[0], length=_COVER_TIME), ctx)
        else:
            self.enter(Contents(), ctx)

    def after_step(self, ctx: Context) -> None:
        host = ctx.roster.seats.get(self.looking or 0)
        if self.looking and not (host and host.online and ctx.may(host.id, Action.MODERATE)):
            self._stop_looking(ctx)

    def on_close(self, ctx: Context) -> None:
        for number in self.albums.keys() - self.opened:
            self._open(number, ctx)

    def forget(self, seat: SeatId) -> None:
        for album in self.albums.values():
            album.forget(seat)

    def _stop_looking(self, ctx: Context) -> None:
        self.looking, self.phase.started = None, ctx.now

    def _shows(self, number: int) -> bool:
        return number in self.albums and bool(self.albums[number].unhidden())

    def _open(self, number: int, ctx: Context) -> None:
        self.opened.add(number)
        self._keep(number, ctx)

    def _keep(self, number: int, ctx: Context) -> None:
        self.albums[number].keep(number, self.variant, ctx, is_open=number in self.opened)

    # What the host does

    def on_command(self, seat: Seat, command: object, ctx: Context) -> None:
        match self.phase, command:
            case _, PaceShow(by_itself=by_itself):
                if by_itself and not self.by_itself:
                    self.phase.started = ctx.now
                self.by_itself = by_itself
            case _, LookThrough(looking=True):
                self.looking = seat.id
            case _, LookThrough():
                self._stop_looking(ctx)
            case _, EndShow():
                self.on_close(ctx)
                self.enter(Contents(), ctx)
            case Page(album=number), HideEntry(entry=chosen, hidden=hidden):
                entry = next((e for e in self.albums[number].entries if e.id == chosen), None)
                if entry is None:
                    raise Refusal(Reason.STALE)
                entry.hidden = hidden
                self._keep(number, ctx)
            case Contents(), OpenAlbum(album=number):
                require(self._shows(number), Reason.NO_SUCH_CHOICE)
                self.enter(Page(album=number, length=_COVER_TIME), ctx)
            case _:
                raise Refusal(Reason.NOT_NOW)

    # Who sees what

    def public_view(self, ctx: Context) -> PageView | ContentsView:
        known = ctx.roster.known()
        if not isinstance(page := self.phase, Page):
            albums = {n: album for n, album in self.albums.items() if self._shows(n)}
            return ContentsView(
                [
                    AlbumView(number, _person(album.owner, known)[0], _view(album.cover(), known))
                    for number, album in albums.items()
                ]
            )
        album = self.albums[page.album]
        on_show = self._on_show()
        is_up = on_show and on_show[-1].id == page.shown[-1]
        return PageView(
            *(page.album, len(self.albums), page.kind, *_person(album.owner, known)),
            entries=[_view(each, known) for each in on_show],
            latest=page.shown[-1] if is_up else None,
            length=len(album.unhidden()),
            by_itself=self.by_itself,
        )

    def private_view(self, viewer: SeatId, ctx: Context) -> Preview | None:
        if not (entries := self._previewed_by(viewer)):
            return None
        known = ctx.roster.known()
        return Preview([_view(each, known) for each in entries])

    def public_canvases(self, ctx: Context) -> list[CanvasId]:
        return canvases_of(self._on_show())

    def private_canvases(self, viewer: SeatId, ctx: Context) -> list[CanvasId]:
        previewed = canvases_of(self._previewed_by(viewer))
        return sorted(set(previewed) - set(self.public_canvases(ctx))) if previewed else []

    def kept_canvases(self, ctx: Context) -> list[CanvasId]:
        return [canvas for album in self.albums.values() for canvas in canvases_of(album.entries)]

    def _on_show(self) -> list[Entry]:
        if not isinstance(page := self.phase, Page):
            return [album.cover() for album in self.albums.values() if album.unhidden()]
        return [entry for entry in self.albums[page.album].unhidden() if entry.id in page.shown]

    def _previewed_by(self, viewer: SeatId) -> list[Entry]:
        may_look, page = viewer == self.looking, self.phase
        return self.albums[page.album].entries if may_look and isinstance(page, Page) else []


def _reading_time(text: str) -> Millis:
    return _SENTENCE_TIME + _TIME_FOR_A_LETTER * len(text)


def _person(seat_id: SeatId | None, seats: dict[SeatId, Seat]) -> tuple[str, int]:
    """Their name and avatar, unless they are banned or deleted."""
    seat = seats.get(seat_id or 0)
    return (seat.name, seat.avatar) if seat else ("", 0)


def _view(entry: Entry, seats: dict[SeatId, Seat]) -> EntryView:
    name, avatar = _person(entry.author, seats)
    return EntryView(entry.id, name, avatar, entry.text, entry.canvas, entry.hidden)
