"""The three phases of a turn, and what each shows to whom."""

from msgspec import Struct

from ...base import CanvasId, Millis, SeatId
from ...words import Word
from .hints import HINT_TIMES, reads_right_to_left, tiles


class Choice(Struct, frozen=True):
    id: str
    text: str
    difficulty: str


class TurnView(Struct, omit_defaults=True):
    phase: str
    drawer: SeatId
    canvas: CanvasId | None = None
    choices: list[Choice] | None = None
    tiles: list[str | None] | None = None
    right_to_left: bool = False
    word: str | None = None
    gains: dict[SeatId, int] | None = None


class _Phase(Struct, tag_field="phase"):
    drawer: SeatId
    started: Millis
    length: Millis

    @property
    def ends(self) -> Millis:
        return self.started + self.length

    def deadline(self) -> Millis:
        return self.ends


class Choosing(_Phase, tag="choosing"):
    offers: dict[str, Word]

    def view(self, viewer: SeatId) -> TurnView:
        view = TurnView("choosing", self.drawer)
        if viewer == self.drawer:
            view.choices = [Choice(key, w.text, w.difficulty) for key, w in self.offers.items()]
        return view


class Sketching(_Phase, tag="drawing"):
    canvas: CanvasId
    guessers: int
    word: Word
    hints: list[int]
    hints_shown: int = 0
    gains: dict[SeatId, int] = {}
    """Points won in this turn. Whoever is in here knows the word."""

    def insiders(self) -> frozenset[SeatId]:
        return frozenset({self.drawer, *self.gains})

    def deadline(self) -> Millis:
        if self.hints_shown < len(self.hints):
            return self.started + int(self.length * HINT_TIMES[self.hints_shown])
        return self.ends

    def view(self, viewer: SeatId) -> TurnView:
        return TurnView(
            "drawing",
            self.drawer,
            self.canvas,
            tiles=tiles(self.word.text, self.hints[: self.hints_shown]),
            right_to_left=reads_right_to_left(self.word.text),
            word=self.word.text if viewer in self.insiders() else None,
            gains=dict(self.gains),
        )


class Reveal(_Phase, tag="reveal"):
    canvas: CanvasId
    word: str
    gains: dict[SeatId, int]

    def view(self, viewer: SeatId) -> TurnView:
        return TurnView("reveal", self.drawer, self.canvas, word=self.word, gains=self.gains)


Turn = Choosing | Sketching | Reveal
