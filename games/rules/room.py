"""A room as a state machine: lobby, game, podium, and round again."""

from collections.abc import Iterable
from random import Random

from . import chat, records
from .base import Millis, Reason, Refusal, SeatId, require
from .chat import Kind, Line, Said, said
from .commands import (
    Configure,
    EndGame,
    HostCommand,
    Leave,
    Rematch,
    RoomCommand,
    Say,
    SetOptions,
    SetReady,
    SetRole,
    Start,
)
from .easel import Easel, InkCommand, InkEffect, PenDown, PenId, PenMove, PenUp, Put
from .mode import Context, Keepsake, Mode, PhaseCommand
from .page import AllowPen, NewPage, PageCommand, SaveCopy
from .records import DrawingRecord, Record, ScoreRecord
from .roster import Seat, Visitor
from .state import Result, RoomState, Stage
from .view import RoomView, view_for
from .words import WordLists

Effect = Said | InkEffect


class Room:
    """Time moves only in `advance`. What viewers must be told piles up in `effects`,
    and what the gallery must keep in `unsaved`.
    """

    def __init__(self, state: RoomState, easel: Easel, word_lists: WordLists, rng: Random) -> None:
        self.state = state
        self.roster = state.roster
        self.easel = easel
        self.effects: list[Effect] = []
        self.unsaved: list[Record] = []
        self._word_lists = word_lists
        self._rng = rng
        state.secret = state.secret or rng.randbytes(16).hex()

    def view(self, viewer: SeatId) -> RoomView:
        waiting = any(isinstance(record, ScoreRecord) for record in self.unsaved)
        return view_for(viewer, self.state, wall_is_saved=not waiting)

    def confirm(self, saved: list[Record]) -> None:
        """The database has these now, so people may be told."""
        self.unsaved = [record for record in self.unsaved if record not in saved]
        for record in saved:
            if isinstance(record, DrawingRecord) and record.wall is None and record.kept:
                self._apply([Said(Line(Kind.SAVED, text=record.id), frozenset({record.owner}))])

    # Time

    def deadline(self) -> Millis | None:
        deadlines = (self.roster.deadline(), self._game_deadline())
        return min((due for due in deadlines if due is not None), default=None)

    def advance(self, now: Millis) -> None:
        """Does all that has fallen due by `now`, each at its own moment."""
        while (due := self.deadline()) is not None and due <= now:
            self.state.now = due
            if self.state.game and due == self._game_deadline():
                self._apply(self.state.game.expire(self._context()))
            self.roster.end_graces(due)
            self._settle()
        self.state.now = now

    def _game_deadline(self) -> Millis | None:
        game, clock = self.state.game, self.state.clock
        due = game.deadline() if game and not clock.held else None
        return None if due is None else clock.room_time(due)

    # Coming and going

    def join(self, visitor: Visitor) -> SeatId:
        known = self.roster.find(visitor)
        was_missed = known is not None and not known.online and self._is_missed(known)
        seat = self.roster.admit(visitor, mid_game=self.state.seats_are_fixed)
        if known is None or was_missed:
            self._apply([said(Kind.BACK if was_missed else Kind.JOINED, seat)])
        self._settle()
        return seat.id

    def drop(self, seat_id: SeatId) -> None:
        """The seat's last socket has closed."""
        seat = self.roster.seats[seat_id]
        self.roster.drop(seat, self.state.now)
        if self._is_missed(seat):
            self._apply(
                [said(Kind.DRAWER_DROPPED if self._draws(seat) else Kind.HOST_DROPPED, seat)]
            )
        self._settle()

    def reopen(self) -> None:
        """The room is back from storage, with no sockets. Everyone gets a whole grace period."""
        for seat in self.roster.seats.values():
            if seat.present:
                self.roster.drop(seat, self.state.now)
        self._settle()

    def reintroduce(self, visitor: Visitor) -> None:
        if seat := self.roster.find(visitor):
            self.roster.introduce(seat, visitor)

    def _is_missed(self, seat: Seat) -> bool:
        has_company = any(other.online for other in self.roster.seats.values() if other is not seat)
        return has_company and (seat.id == self.roster.host or self._draws(seat))

    def _draws(self, seat: Seat) -> bool:
        return self.state.game is not None and self.state.game.drawer() == seat.id

    # Commands

    def handle(self, seat_id: SeatId, command: RoomCommand) -> None:
        seat, game = self.roster.seats[seat_id], self.state.game
        if isinstance(command, PhaseCommand):
            require(command.token == self.state.token, Reason.STALE)
        match command:
            case Say():
                if text := chat.clean(command.text):
                    self._apply((game or Mode()).hear(seat, text, self._context()))
            case SetReady():
                require(not game, Reason.NOT_NOW)
                require(seat.playing, Reason.NOT_A_PLAYER)
                seat.ready = command.ready
            case SetRole(play=True):
                seat.wants_to_play = True
            case SetRole():
                self.roster.watch(seat, mid_game=self.state.seats_are_fixed)
            case Leave():
                self.roster.free(seat)
                self._apply([said(Kind.LEFT, seat)])
            case Rematch():
                require(self.state.stage is Stage.PODIUM, Reason.NOT_NOW)
                seat.ready = seat.playing
                if seat.id == self.roster.host:
                    self._enter(Stage.LOBBY)
            case _ if isinstance(command, HostCommand):
                require(seat.id == self.roster.host, Reason.NOT_HOST)
                self._obey_host(seat, command)
            case _ if isinstance(command, PageCommand):
                require(self.state.page_shows, Reason.NOT_NOW)
                self._tend_page(seat, command)
            case _:
                self._apply((game or Mode()).handle(seat, command, self._context()))
        self._settle()

    def _obey_host(self, host: Seat, command: HostCommand) -> None:
        state = self.state
        match command:
            case SetOptions():
                state.options = command.options
            case EndGame() if state.game:
                self._apply([said(Kind.GAME_ENDED, host), *state.game.wind_up()])
                state.game.over = True
            case Configure() if state.stage is Stage.LOBBY:
                state.settings = command.settings
            case Start() if state.stage is Stage.LOBBY:
                self._start()
            case _:
                raise Refusal(Reason.NOT_NOW)

    def _start(self) -> None:
        state = self.state
        enough = len(self.roster.online_players()) >= state.settings.min_players
        require(enough, Reason.TOO_FEW_PLAYERS)
        require(not state.awaited(), Reason.NOT_ALL_READY)
        state.game = state.settings.new_game(self._context())
        for player in self.roster.players():
            player.ready = False
        state.result, state.witnesses = None, set()
        state.wall = records.derived_id(state, "wall", state.new_id())
        self._enter(Stage.GAME)

    def _tend_page(self, seat: Seat, command: PageCommand) -> None:
        page = self.state.page
        require(isinstance(command, SaveCopy) or seat.id == self.roster.host, Reason.NOT_HOST)
        match command:
            case AllowPen(allowed=True):
                page.penless.discard(command.seat)
            case AllowPen():
                require(command.seat in self.roster.seats, Reason.STALE)
                page.penless.add(command.seat)
            case SaveCopy():
                require(self.easel.lines(page.canvas), Reason.PAGE_BLANK)
                # A copy can be megabytes, so each person has one on its way at a time.
                mine = (
                    r for r in self.unsaved if isinstance(r, DrawingRecord) and r.owner == seat.id
                )
                require(not any(mine), Reason.TOO_FAST)
                copy = Keepsake(page.canvas, seat.id, "")
                self.unsaved.append(
                    records.drawing_record(self.state, self.easel, copy, on_wall=False)
                )
            case NewPage():
                require(command.canvas == page.canvas, Reason.STALE)
                self._put_away(Keepsake(page.canvas, seat.id, ""), on_wall=False)
                page.canvas = self.state.new_id()
                self._apply([said(Kind.NEW_PAGE, seat)])

    # Ink

    def draw(self, seat: SeatId, pen: PenId, command: InkCommand) -> None:
        """Changes no view, so callers need not rebuild any."""
        now = self.state.now
        match command:
            case PenMove():
                try:
                    self.effects.append(self.easel.extend(pen, command.points))
                except Refusal:
                    self.lift(pen)
                    raise
            case PenUp():
                require(pen in self.easel.wet, Reason.NO_STROKE)
                self.lift(pen)
            case PenDown():
                require(self.state.may_draw(seat, command.canvas), Reason.NOT_YOUR_TURN)
                self.lift(pen)
                self.effects.append(self.easel.start(seat, pen, command, now))
            case Put():
                on_page = self.state.page_shows and command.canvas == self.state.page.canvas
                if on_page and self.easel.drawings[command.canvas].would_hide(seat, command.mark):
                    require(seat == self.roster.host, Reason.NOT_HOST)
                else:
                    require(self.state.may_draw(seat, command.canvas), Reason.NOT_YOUR_TURN)
                self.lift(pen)
                self.effects.append(self.easel.put(seat, pen, command, now))

    def lift(self, pen: PenId) -> None:
        """Keeps the pen's stroke, if it has one, as far as it got."""
        if pen in self.easel.wet:
            self.effects.append(self.easel.finish(pen, self.state.now))

    # Consequences

    def _settle(self) -> None:
        """Draws every conclusion from the state as it now is."""
        state, roster = self.state, self.roster
        needed = state.settings.min_players if state.seats_are_fixed else 0
        if game := state.game:
            state.witnesses |= roster.seats.keys()
            enough_players = len(roster.present_players()) >= needed
            if enough_players and not game.over:
                self._apply(game.follow_roster(self._context()))
            if game.over or not enough_players:
                self._finish(game)
        state.clock.hold(bool(state.game) and len(roster.online_players()) < needed, state.now)
        roster.tidy(mid_game=state.seats_are_fixed)

        old_host = roster.host
        roster.choose_host()
        if old_host is not None and roster.host is not None and roster.host != old_host:
            self._apply([said(Kind.HOSTING, roster.seats[roster.host])])

        for wet in list(self.easel.wet.values()):
            if not self.state.may_draw(wet.author, wet.canvas):
                self.lift(wet.pen)
        self.easel.keep_only([state.page.canvas, *(state.game or Mode()).canvases(None)])

    def _finish(self, game: Mode) -> None:
        if not game.over:
            self._apply([Said(Line(Kind.TOO_FEW_PLAYERS)), *game.wind_up()])
        self.state.game = None
        if game.scores:
            self.state.result = Result.of(game, self.roster)
            self.unsaved.append(records.score_record(self.state))
        self._enter(Stage.PODIUM if game.over and game.scores else Stage.LOBBY)

    def _put_away(self, keepsake: Keepsake, *, on_wall: bool) -> None:
        """Keeps a canvas that nobody will draw on again, strokes in progress included."""
        for wet in list(self.easel.wet.values()):
            if wet.canvas == keepsake.canvas:
                self.lift(wet.pen)
        if self.easel.lines(keepsake.canvas):
            record = records.drawing_record(self.state, self.easel, keepsake, on_wall=on_wall)
            self.unsaved.append(record)

    def _enter(self, stage: Stage) -> None:
        self.state.stage = stage
        self.state.stage_token = self.state.new_id()

    def _apply(self, outcome: Iterable[Said | Keepsake]) -> None:
        for item in outcome:
            if isinstance(item, Keepsake):
                self._put_away(item, on_wall=True)
            else:
                self.state.chat.add(item)
                self.effects.append(item)

    def _context(self) -> Context:
        state = self.state
        now = state.clock.game_time(state.now)
        return Context(now, self._rng, self.roster, self._word_lists, state.dealt, state.new_id)
