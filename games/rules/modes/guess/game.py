"""A game of draw & guess: choose, draw, reveal, and on to the next drawer."""

from collections.abc import Iterable

from msgspec import Struct

from ...base import CanvasId, Millis, Reason, Refusal, SeatId, require
from ...chat import Kind, Line, Said, said
from ...guessing import Verdict, judge_word
from ...mode import Context, Countdown, Keepsake, Mode, Outcome, PhaseCommand
from ...roster import Seat
from ...words import Word
from .codes import Notice
from .hints import plan_hints
from .scoring import drawer_points, guesser_points
from .settings import WordSettings
from .turn import Choosing, Reveal, Sketching, Turn, TurnView

CHOOSING_TIME: Millis = 10_000
REVEAL_TIME: Millis = 3_000


class Choose(PhaseCommand, tag="choose"):
    choice: str | int
    """A choice's id, or its index."""


class GuessSettings(WordSettings, tag="guess", frozen=True):
    def new_game(self, ctx: Context) -> "GuessGame":
        # A reveal of no length stands in until the first drawer is found.
        prelude = Reveal(drawer=0, started=0, length=0, canvas=0, word="", gains={})
        game = GuessGame(self, self.own_words(ctx), prelude)
        game.expire(ctx)
        return game


class GuessView(Struct):
    round: int
    rounds: int
    turn: TurnView


class GuessGame(Mode, tag="guess"):
    settings: GuessSettings
    own_words: list[Word]
    turn: Turn
    round: int = 1
    have_drawn: set[SeatId] = set()

    def handle(self, seat: Seat, command: object, ctx: Context) -> Outcome:
        turn = self.turn
        if not isinstance(turn, Choosing) or not isinstance(command, Choose):
            raise Refusal(Reason.NOT_NOW)
        require(seat.id == turn.drawer, Reason.NOT_YOUR_TURN)
        offers: dict[str | int, Word] = dict(enumerate(turn.offers.values()))
        offers.update(turn.offers.items())
        require(command.choice in offers, Reason.NO_SUCH_CHOICE)
        return self._start_drawing(offers[command.choice], ctx)

    def hear(self, seat: Seat, text: str, ctx: Context) -> Outcome:
        turn, alone = self.turn, frozenset({seat.id})
        if isinstance(turn, Choosing) and seat.id == turn.drawer:
            return [said(Kind.INSIDER, seat, text, to=alone)]
        if not isinstance(turn, Sketching):
            return [said(Kind.CHAT, seat, text)]
        if seat.id in turn.insiders():
            return [said(Kind.INSIDER, seat, text, to=turn.insiders())]

        verdict = judge_word(text, turn.word, self.settings.language)
        if verdict is Verdict.WRONG:
            return [said(Kind.CHAT, seat, text)]
        if not seat.playing or ctx.paused:
            return [said(Kind.WITHHELD, seat, text, to=alone)]
        if verdict is Verdict.CLOSE:
            return [said(Kind.CLOSE, seat, text, to=alone)]
        self._score(turn, seat.id, ctx.now)
        return [said(Notice.GUESSED, seat)]

    def follow_roster(self, ctx: Context) -> Outcome:
        turn, present = self.turn, ctx.roster.present_players()
        for seat in present:
            self.scores.setdefault(seat, 0)
        if isinstance(turn, Choosing) and turn.drawer not in present:
            self._next_turn(ctx)
            return [Said(Line(Notice.DRAWER_GONE))]
        if isinstance(turn, Sketching):
            if turn.drawer not in present:
                return [Said(Line(Notice.DRAWER_GONE)), *self._reveal(turn, ctx)]
            if turn.insiders().issuperset(present):
                return self._reveal(turn, ctx)
        return []

    def deadline(self) -> Millis:
        return self.turn.deadline()

    def expire(self, ctx: Context) -> Outcome:
        match turn := self.turn:
            case Choosing():
                return self._start_drawing(ctx.rng.choice(list(turn.offers.values())), ctx)
            case Sketching() if turn.hints_shown < len(turn.hints):
                turn.hints_shown += 1
            case Sketching():
                return self._reveal(turn, ctx)
            case Reveal():
                self._next_turn(ctx)
        return []

    def skip(self, ctx: Context) -> Outcome:
        if isinstance(self.turn, Sketching):
            return self._reveal(self.turn, ctx)
        self._next_turn(ctx)
        return []

    def is_decided(self) -> bool:
        last_turn = self.round == self.settings.rounds and self._all_have_drawn(self.scores)
        return last_turn and isinstance(self.turn, Reveal)

    def _all_have_drawn(self, players: Iterable[SeatId]) -> bool:
        capped = 0 < self.settings.drawers <= len(self.have_drawn)
        return capped or self.have_drawn.issuperset(players)

    def wind_up(self) -> Outcome:
        turn = self.turn
        if isinstance(turn, Sketching):
            return [Keepsake(turn.canvas, turn.drawer, turn.word.text)]
        return []

    def countdown(self) -> Countdown:
        return Countdown(self.turn.ends, self.turn.length)

    def drawer(self) -> SeatId | None:
        return None if isinstance(self.turn, Reveal) else self.turn.drawer

    def may_draw(self, seat: SeatId, canvas: CanvasId) -> bool:
        turn = self.turn
        return isinstance(turn, Sketching) and seat == turn.drawer and canvas == turn.canvas

    def canvases(self, viewer: SeatId | None) -> list[CanvasId]:
        return [] if isinstance(self.turn, Choosing) else [self.turn.canvas]

    def view(self, viewer: SeatId) -> GuessView:
        return GuessView(self.round, self.settings.rounds, self.turn.view(viewer))

    def _enter(self, turn: Turn, ctx: Context) -> None:
        self.turn = turn
        self.token = ctx.new_id()

    def _next_turn(self, ctx: Context) -> None:
        present = ctx.roster.present_players()
        if self._all_have_drawn(present):
            if self.round == self.settings.rounds:
                self.over = True
                return
            self.round += 1
            self.have_drawn.clear()
        waiting = [ctx.roster.seats[seat] for seat in present if seat not in self.have_drawn]
        # With a cap, those who have drawn least go first, in the next game too.
        drawer = min(waiting, key=lambda seat: seat.turns) if self.settings.drawers else waiting[0]
        drawer.turns += 1
        self.have_drawn.add(drawer.id)

        words = self.settings.offer(self.own_words, ctx)
        offers = {ctx.rng.randbytes(8).hex(): word for word in words}
        self._enter(Choosing(drawer.id, ctx.now, CHOOSING_TIME, offers), ctx)

    def _start_drawing(self, word: Word, ctx: Context) -> Outcome:
        drawer = ctx.roster.seats[self.turn.drawer]
        turn = Sketching(
            drawer.id,
            started=ctx.now,
            length=self.settings.draw_seconds * 1000,
            canvas=ctx.new_id(),
            guessers=len(ctx.roster.present_players()) - 1,
            word=word,
            hints=plan_hints(word.text, ctx.rng),
        )
        self._enter(turn, ctx)
        return [said(Notice.DRAWING, drawer)]

    def _score(self, turn: Sketching, guesser: SeatId, now: Millis) -> None:
        points = guesser_points(turn.ends - now, turn.length, turn.hints_shown)
        for seat, gain in ((guesser, points), (turn.drawer, drawer_points(points, turn.guessers))):
            turn.gains[seat] = turn.gains.get(seat, 0) + gain
            self.scores[seat] += gain

    def _reveal(self, turn: Sketching, ctx: Context) -> Outcome:
        word = turn.word.text
        self._enter(Reveal(turn.drawer, ctx.now, REVEAL_TIME, turn.canvas, word, turn.gains), ctx)
        return [Said(Line(Notice.WORD_WAS, text=word)), Keepsake(turn.canvas, turn.drawer, word)]
