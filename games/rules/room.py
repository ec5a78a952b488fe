"""A room as a state machine: lobby, game, podium, and round again."""

from random import Random

from . import guests, hosting, records
from .base import Millis, Reason, SeatId, require
from .chat import TYPED, Kind, Line, Said, said
from .commands import GameControl, GuestCommand, RoomCommand, SaveCopy, Say, SeatControl
from .easel import Easel, InkCommand, PenDown, PenId, PenMove, PenUp, Put
from .library import Library
from .mode import Anonymize, Complaint, Context, Keepsake, Mode, Outcome, PhaseCommand
from .records import DrawingRecord, Record, ScoreRecord
from .results import Result
from .roster import Seat, Visitor
from .state import RoomState, Stage
from .view import Views

# No game does this much in one instant, unless a bug keeps its deadline from moving.
_MOST_STEPS_AT_ONCE = 1_000


class Room:
    """Time moves only in `advance`. What viewers must be told piles up in `effects`,
    and what the gallery must keep in `unsaved`.
    """

    def __init__(self, state: RoomState, easel: Easel, library: Library, rng: Random) -> None:
        self.state = state
        self.roster = state.roster
        self.easel = easel
        self.effects: list[Said] = []
        self.unsaved: list[Record] = []
        self.library = library
        self._rng = rng
        self._next_copy: dict[SeatId, Millis] = {}
        state.secret = state.secret or rng.randbytes(16).hex()

    def views(self) -> Views:
        waiting = any(isinstance(record, ScoreRecord) for record in self.unsaved)
        return Views(self.state, wall_is_saved=not waiting)

    def confirm(self, saved: list[Record]) -> None:
        """The database has these now, so people may be told."""
        self.unsaved = [record for record in self.unsaved if record not in saved]
        for record in saved:
            if not isinstance(record, DrawingRecord):
                continue
            if record.over_quota:
                self._apply([Said(Line(Kind.NOT_KEPT), frozenset({record.owner}))])
            elif record.kept and record.wall is None:
                self._apply([Said(Line(Kind.SAVED, text=record.id), frozenset({record.owner}))])

    # Time

    def deadline(self) -> Millis | None:
        deadlines = (self.roster.deadline(), self._game_deadline())
        return min((due for due in deadlines if due is not None), default=None)

    def advance(self, now: Millis) -> None:
        """Does all that has fallen due by `now`, each at its own moment."""
        steps = 0
        while (due := self.deadline()) is not None and due <= now:
            steps = steps + 1 if due <= self.state.now else 0
            if steps > _MOST_STEPS_AT_ONCE:
                raise RuntimeError("a deadline does not move")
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
        was_missed = known is not None and known.missed
        seat = self.roster.admit(visitor, self.state.options, mid_game=self.state.seats_are_fixed)
        seat.missed = False
        if known is None or was_missed:
            self._apply([said(Kind.BACK if was_missed else Kind.JOINED, seat)])
        self._settle()
        return seat.id

    def drop(self, seat_id: SeatId) -> None:
        """The seat's last socket has closed."""
        seat = self.roster.seats[seat_id]
        self.roster.drop(seat, self.state.now)
        seat.missed = self._is_missed(seat)
        if seat.missed:
            self._apply(
                [said(Kind.DRAWER_DROPPED if self._draws(seat) else Kind.HOST_DROPPED, seat)]
            )
        self._settle()

    def reopen(self) -> None:
        """The room is back from storage, with no sockets. Everyone gets a whole grace period."""
        for pen in list(self.easel.wet):
            self.lift(pen)
        for seat in self.roster.seats.values():
            if seat.present:
                self.roster.drop(seat, self.state.now)
        self._settle()

    def erase(self, player: str) -> list[SeatId]:
        seats = self.state.erase(player)
        self._settle()
        return seats

    def give_up_game(self) -> None:
        """The way out of a game that keeps hitting a bug. It runs none of that game's code."""
        if self.state.game:
            self.state.game = None
            self.state.enter(Stage.LOBBY)
            self._apply([Said(Line(Kind.GAME_BROKE))])

    def reintroduce(self, visitor: Visitor) -> None:
        if seat := self.roster.find(visitor):
            self.roster.introduce(seat, visitor)

    def _is_missed(self, seat: Seat) -> bool:
        has_company = any(other.online for other in self.roster.seats.values() if other is not seat)
        return has_company and (seat.id == self.roster.host or self._draws(seat))

    def _draws(self, seat: Seat) -> bool:
        return self.state.game is not None and self.state.game.drawer() == seat.id

    # Commands

    def handle(self, seat_id: SeatId, command: RoomCommand) -> bool:
        """Returns whether any view may have changed."""
        state, seat, ctx = self.state, self.roster.seats[seat_id], self._context()
        if isinstance(command, PhaseCommand):
            require(command.token == state.token, Reason.STALE)
        if isinstance(command, SaveCopy):
            # A copy can be megabytes. The larger it is, the longer the wait for the next.
            require(state.now >= self._next_copy.get(seat_id, 0), Reason.TOO_FAST)
            self._next_copy[seat_id] = state.now + self.easel.drawings[state.page].points // 10

        if isinstance(command, GuestCommand):
            self._apply(outcome := guests.act(state, seat, command, ctx))
            if isinstance(command, Say) and all(map(_is_mere_talk, outcome)):
                return False
        elif isinstance(command, GameControl):
            require(seat_id == self.roster.host, Reason.NOT_HOST)
            self._apply(hosting.control_game(state, seat, command, ctx))
        elif isinstance(command, SeatControl):
            require(seat_id == self.roster.host, Reason.NOT_HOST)
            self._apply(hosting.control_seat(state, seat, command, ctx))
        else:
            require(not (state.paused and command.metered), Reason.PAUSED)
            self._apply((state.game or Mode()).handle(seat, command, ctx))
        self._settle()
        return True

    # Ink

    def draw(self, seat: SeatId, pen: PenId, command: InkCommand) -> None:
        """Changes no view, so callers need not rebuild any."""
        now = self.state.now
        match command:
            case PenMove():
                self.easel.extend(pen, command.points, now)
            case PenUp():
                require(pen in self.easel.wet, Reason.NO_STROKE)
                self.lift(pen)
            case PenDown():
                require(self.state.may_draw(seat, command.canvas), Reason.NOT_YOUR_TURN)
                self.easel.add(seat, pen, command, now)
            case Put():
                on_page = self.state.page_shows and command.canvas == self.state.page
                if not (on_page and seat == self.roster.host and command.mark.point_count() == 0):
                    # The host may tidy the page even while only watching.
                    hides = on_page and self.easel.drawings[command.canvas].would_hide(
                        seat, command.mark
                    )
                    require(not hides, Reason.NOT_HOST)
                    require(self.state.may_draw(seat, command.canvas), Reason.NOT_YOUR_TURN)
                self.easel.add(seat, pen, command, now)

    def lift(self, pen: PenId) -> None:
        self.easel.lift(pen, self.state.now)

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
        short_handed = state.game is not None and len(roster.online_players()) < needed
        state.clock.hold(state.paused or short_handed, state.now)
        roster.tidy(state.options, mid_game=state.seats_are_fixed)

        old_host = roster.host
        roster.choose_host()
        if old_host is not None and roster.host is not None and roster.host != old_host:
            self._apply([said(Kind.HOSTING, roster.seats[roster.host])])

        self._lift_stale_pens()
        self.easel.keep_only(state.canvases())

    def _finish(self, game: Mode) -> None:
        self.state.game = None
        game.over = game.over or game.is_decided()
        if not game.over:
            self._apply([Said(Line(Kind.TOO_FEW_PLAYERS))])
        self._apply(game.wind_up())
        if game.scores:
            self.state.result = Result.of(game, self.roster)
            self.unsaved.append(records.score_record(self.state, self.state.result))
        self.state.enter(Stage.PODIUM if game.over and game.scores else Stage.LOBBY)

    def _apply(self, outcome: Outcome) -> None:
        for item in outcome:
            match item:
                case Said():
                    self.state.chat.add(item)
                    self.effects.append(item)
                case Keepsake():
                    self._lift_stale_pens()
                    if self.easel.shows_ink(item.canvas):
                        self.unsaved.append(records.drawing_record(self.state, self.easel, item))
                case Anonymize():
                    self._lift_stale_pens()
                    self.easel.anonymize(item.source, item.copy)
                case Complaint():
                    self.unsaved.append(records.complaint_record(self.state, item))

    def _lift_stale_pens(self) -> None:
        for wet in list(self.easel.wet.values()):
            if not self.state.may_draw(wet.author, wet.canvas):
                self.lift(wet.pen)

    def _context(self) -> Context:
        state = self.state
        return Context(
            now=state.clock.game_time(state.now),
            rng=self._rng,
            roster=self.roster,
            library=self.library,
            paused=state.paused,
            has_ink=self.easel.shows_ink,
            dealt=state.dealt,
            new_id=state.new_id,
        )


def _is_mere_talk(item: object) -> bool:
    return isinstance(item, Said) and item.line.kind in TYPED
