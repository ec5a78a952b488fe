"""A room as a state machine: lobby, game, podium, and round again."""

from collections.abc import Iterable
from random import Random

from . import chat
from .base import CanvasId, Millis, Reason, Refusal, SeatId, require
from .chat import Kind, Line, Said, said
from .commands import Configure, Leave, Rematch, RoomCommand, Say, SetReady, SetRole, Start
from .easel import Easel, InkCommand, InkEffect, PenDown, PenId, PenMove, PenUp, Put
from .mode import Context, Mode, PhaseCommand
from .roster import Seat, Visitor
from .state import MIN_PLAYERS, Result, RoomState, Stage
from .view import RoomView, view_for
from .words import WordLists

Effect = Said | InkEffect


class Room:
    """Time moves only in `advance`. What viewers must be told piles up in `effects`."""

    def __init__(self, state: RoomState, easel: Easel, word_lists: WordLists, rng: Random) -> None:
        self.state = state
        self.roster = state.roster
        self.easel = easel
        self.effects: list[Effect] = []
        self._word_lists = word_lists
        self._rng = rng

    def view(self, viewer: SeatId) -> RoomView:
        return view_for(viewer, self.state, self.easel)

    # Time

    def deadline(self) -> Millis | None:
        deadlines = (self.roster.deadline(), self._game_deadline())
        return min((due for due in deadlines if due is not None), default=None)

    def advance(self, now: Millis) -> None:
        """Does all that has fallen due by `now`, each at its own moment."""
        while (due := self.deadline()) is not None and due <= now:
            self.state.now = due
            if self.state.game and due == self._game_deadline():
                self._say(self.state.game.expire(self._context()))
            self.roster.end_graces(due)
            self._settle()
        self.state.now = now

    def _game_deadline(self) -> Millis | None:
        game, clock = self.state.game, self.state.clock
        return clock.room_time(game.deadline()) if game and not clock.held else None

    # Coming and going

    def join(self, visitor: Visitor) -> SeatId:
        known = self.roster.find(visitor)
        was_missed = known is not None and not known.online and self._is_missed(known)
        seat = self.roster.admit(visitor, mid_game=self._mid_game)
        if known is None or was_missed:
            self._say([said(Kind.BACK if was_missed else Kind.JOINED, seat)])
        self._settle()
        return seat.id

    def drop(self, seat_id: SeatId) -> None:
        """The seat's last socket has closed."""
        seat = self.roster.seats[seat_id]
        self.roster.drop(seat, self.state.now)
        if self._is_missed(seat):
            self._say([said(Kind.DRAWER_DROPPED if self._draws(seat) else Kind.HOST_DROPPED, seat)])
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
                    heard = game and game.hear(seat, text, self._context())
                    self._say(heard or [said(Kind.CHAT, seat, text)])
            case SetReady():
                require(not game, Reason.NOT_NOW)
                require(seat.playing, Reason.NOT_A_PLAYER)
                seat.ready = command.ready
            case SetRole(play=True):
                seat.wants_to_play = True
            case SetRole():
                self.roster.watch(seat, mid_game=self._mid_game)
            case Configure():
                self._require_host_in_lobby(seat)
                self.state.settings = command.settings
            case Leave():
                self.roster.free(seat)
                self._say([said(Kind.LEFT, seat)])
            case Start():
                self._start(seat)
            case Rematch():
                require(self.state.stage is Stage.PODIUM, Reason.NOT_NOW)
                seat.ready = seat.playing
                if seat.id == self.roster.host:
                    self._enter(Stage.LOBBY)
            case _ if game:
                self._say(game.handle(seat, command, self._context()))
            case _:
                raise Refusal(Reason.NOT_NOW)
        self._settle()

    def _require_host_in_lobby(self, seat: Seat) -> None:
        require(seat.id == self.roster.host, Reason.NOT_HOST)
        require(self.state.stage is Stage.LOBBY, Reason.NOT_NOW)

    def _start(self, seat: Seat) -> None:
        self._require_host_in_lobby(seat)
        require(len(self.roster.online_players()) >= MIN_PLAYERS, Reason.TOO_FEW_PLAYERS)
        require(not self.state.awaited(), Reason.NOT_ALL_READY)
        for player in self.roster.players():
            player.ready = False
        self.easel.drawings.clear()
        self.state.result = None
        self.state.game = self.state.settings.new_game(self.roster.present_players())
        self._enter(Stage.GAME)
        self._say(self.state.game.begin(self._context()))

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
                require(self._may_draw(seat, command.canvas), Reason.NOT_YOUR_TURN)
                self.lift(pen)
                self.effects.append(self.easel.start(seat, pen, command, now))
            case Put():
                require(self._may_draw(seat, command.canvas), Reason.NOT_YOUR_TURN)
                self.lift(pen)
                self.effects.append(self.easel.put(seat, pen, command, now))

    def lift(self, pen: PenId) -> None:
        """Keeps the pen's stroke, if it has one, as far as it got."""
        if pen in self.easel.wet:
            self.effects.append(self.easel.finish(pen, self.state.now))

    def _may_draw(self, seat: SeatId, canvas: CanvasId) -> bool:
        return self.state.game is not None and self.state.game.may_draw(seat, canvas)

    # Consequences

    def _settle(self) -> None:
        """Draws every conclusion from the state as it now is."""
        state, roster = self.state, self.roster
        if game := state.game:
            enough_players = len(roster.present_players()) >= MIN_PLAYERS
            if enough_players and not game.over:
                self._say(game.follow_roster(self._context()))
            if game.over or not enough_players:
                self._finish(game)
        state.clock.hold(self._mid_game and len(roster.online_players()) < MIN_PLAYERS, state.now)
        roster.tidy(mid_game=self._mid_game)

        old_host = roster.host
        roster.choose_host()
        if old_host is not None and roster.host is not None and roster.host != old_host:
            self._say([said(Kind.HOSTING, roster.seats[roster.host])])

        for wet in list(self.easel.wet.values()):
            if not self._may_draw(wet.author, wet.canvas):
                self.lift(wet.pen)
        self.easel.forget_oldest()

    def _finish(self, game: Mode) -> None:
        self.state.result = Result.of(game, self.roster)
        self.state.game = None
        self._enter(Stage.PODIUM if game.over else Stage.LOBBY)
        if not game.over:
            self._say([Said(Line(Kind.TOO_FEW_PLAYERS))])

    def _enter(self, stage: Stage) -> None:
        self.state.stage = stage
        self.state.stage_token = self.state.new_id()

    def _say(self, messages: Iterable[Said]) -> None:
        for message in messages:
            self.state.chat.add(message)
            self.effects.append(message)

    @property
    def _mid_game(self) -> bool:
        return self.state.game is not None

    def _context(self) -> Context:
        state = self.state
        now = state.clock.game_time(state.now)
        return Context(now, self._rng, self.roster, self._word_lists, state.dealt, state.new_id)
