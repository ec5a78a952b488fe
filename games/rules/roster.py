"""Who is in a room, in which role, and who hosts. A seat outlives its sockets."""

from collections import Counter
from enum import StrEnum, auto
from functools import lru_cache
from itertools import count
from random import Random

from msgspec import Struct

from .base import Millis, Reason, SeatId, require
from .options import Options
from .spelling import habits_of, spellings

MAX_SPECTATORS = 20
GRACE: Millis = 15_000
_FORMER_SEATS_KEPT = 200
_MESSAGE_IDS_KEPT = 20


class Visitor(Struct, frozen=True):
    player: str
    name: str
    avatar: int
    aliases: frozenset[str] = frozenset()
    """The ids that they had as a guest, before they logged in."""
    address: str = ""

    def answers_to(self, player: str) -> bool:
        return player == self.player or player in self.aliases


class Presence(StrEnum):
    ONLINE = auto()
    DROPPED = auto()
    """No socket, but still within the grace period."""
    ABSENT = auto()


class Seat(Struct, omit_defaults=True):
    id: SeatId
    player: str
    name: str = ""
    avatar: int = 0
    playing: bool = False
    wants_to_play: bool = True
    ready: bool = False
    presence: Presence = Presence.ONLINE
    grace_ends: Millis = 0
    missed: bool = False
    """Whether the room was told that they dropped."""
    team: int = 0
    turns: int = 0
    has_pen: bool = True
    muted: bool = False
    renamed: bool = False
    """By the host, whose choice then outlasts a reload."""
    expelled: bool = False
    kick_votes: set[SeatId] = set()
    reported_by: set[SeatId] = set()
    recent_messages: list[int] = []

    def note_message(self, message_id: int) -> bool:
        """Says whether it is new. One with no id always is."""
        if message_id in self.recent_messages:
            return False
        if message_id:
            self.recent_messages = [*self.recent_messages, message_id][-_MESSAGE_IDS_KEPT:]
        return True

    @property
    def online(self) -> bool:
        return self.presence is Presence.ONLINE

    @property
    def present(self) -> bool:
        return self.presence is not Presence.ABSENT


class Roster(Struct):
    owner: str
    """The player who made the room. They are its host whenever they are present."""
    host: SeatId | None = None
    seats: dict[SeatId, Seat] = {}
    former: dict[SeatId, Seat] = {}
    """Freed seats, so that whoever returns has their old id, and with it their chat."""
    banned: set[str] = set()
    last_id: SeatId = 0

    def known(self) -> dict[SeatId, Seat]:
        return self.former | self.seats

    def player_ids(self) -> set[str]:
        return {seat.player for seat in self.known().values()}

    def players(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.playing]

    def spectators(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.playing]

    def present_players(self) -> list[SeatId]:
        return [seat.id for seat in self.players() if seat.present]

    def online_players(self) -> list[Seat]:
        return [seat for seat in self.players() if seat.online]

    def find(self, visitor: Visitor) -> Seat | None:
        return _seat_of(visitor, self.seats)

    def admit(self, visitor: Visitor, options: Options, *, mid_game: bool) -> Seat:
        """Gives the visitor the seat that they have, the one that they had, or a new one."""
        require(not any(map(visitor.answers_to, self.banned)), Reason.BANNED)
        seat = self.find(visitor) or self._seat_anew(visitor, options, mid_game=mid_game)
        if visitor.answers_to(self.owner):
            self.owner = visitor.player
        seat.player = visitor.player
        seat.presence = Presence.ONLINE
        self.introduce(seat, visitor)
        return seat

    def _seat_anew(self, visitor: Visitor, options: Options, *, mid_game: bool) -> Seat:
        seat = _seat_of(visitor, self.former) or Seat(self.last_id + 1, visitor.player)
        # A lock keeps out strangers, not those whose phone slept.
        belongs = (seat.id in self.former and not seat.expelled) or visitor.answers_to(self.owner)
        require(belongs or not options.locked, Reason.LOCKED)
        can_watch = len(self.spectators()) < MAX_SPECTATORS or visitor.answers_to(self.owner)
        can_play = not mid_game and len(self.players()) < options.seats
        require(can_watch or can_play, Reason.ROOM_FULL)
        seat.wants_to_play = seat.wants_to_play or not can_watch
        seat.playing = can_play and seat.wants_to_play
        seat.expelled = False
        self.former.pop(seat.id, None)
        self.seats[seat.id] = seat
        self.last_id = max(self.last_id, seat.id)
        return seat

    def introduce(self, seat: Seat, visitor: Visitor) -> None:
        seat.avatar = visitor.avatar
        self.name(seat, seat.name if seat.renamed else visitor.name)

    def name(self, seat: Seat, wanted: str) -> None:
        """Numbers the name if somebody else has it."""
        taken = {_likeness(other.name) for other in self.seats.values() if other is not seat}
        numbered = (wanted if n == 1 else f"{wanted} {n}" for n in count(1))
        seat.name = next(name for name in numbered if _likeness(name) not in taken)

    def drop(self, seat: Seat, now: Millis) -> None:
        seat.presence = Presence.DROPPED
        seat.grace_ends = now + GRACE

    def free(self, seat: Seat) -> None:
        seat.playing = seat.ready = False
        seat.presence = Presence.ABSENT
        self.former[seat.id] = self.seats.pop(seat.id)
        if len(self.former) > _FORMER_SEATS_KEPT:
            del self.former[next(iter(self.former))]

    def expel(self, seat: Seat, *, ban: bool) -> None:
        self.free(seat)
        seat.expelled = True
        if ban:
            self.banned.add(seat.player)

    def watch(self, seat: Seat, *, mid_game: bool) -> None:
        if seat.playing:
            # Somebody who is waiting to play may be about to swap places with them.
            swaps = not mid_game and any(other.wants_to_play for other in self.spectators())
            require(swaps or len(self.spectators()) < MAX_SPECTATORS, Reason.NO_SPECTATOR_SEAT)
        seat.playing = seat.wants_to_play = seat.ready = False

    def deadline(self) -> Millis | None:
        dropped = (s for s in self.seats.values() if s.presence is Presence.DROPPED)
        return min((seat.grace_ends for seat in dropped), default=None)

    def end_graces(self, now: Millis) -> None:
        for seat in self.seats.values():
            if seat.presence is Presence.DROPPED and seat.grace_ends <= now:
                seat.presence = Presence.ABSENT

    def tidy(self, options: Options, *, mid_game: bool) -> None:
        """Frees absent people's seats and fills them. A game keeps its players."""
        for seat in list(self.seats.values()):
            if not seat.present and not (mid_game and seat.playing):
                self.free(seat)
        if not mid_game:
            waiting = [seat for seat in self.spectators() if seat.wants_to_play]
            for seat in waiting[: max(0, options.seats - len(self.players()))]:
                seat.playing = True
        if options.teams:
            self._fill_teams(options.teams, self.players())

    def shuffle_teams(self, teams: int, rng: Random) -> None:
        for seat in self.known().values():
            seat.team = 0
        if teams:
            self._fill_teams(teams, rng.sample(self.players(), len(self.players())))

    def _fill_teams(self, teams: int, players: list[Seat]) -> None:
        sizes = Counter(seat.team for seat in players)
        for seat in players:
            if not seat.team:
                seat.team = min(range(1, teams + 1), key=sizes.__getitem__)
                sizes[seat.team] += 1

    def choose_host(self) -> None:
        present = [seat for seat in self.seats.values() if seat.present]
        candidates = [
            *(seat for seat in present if seat.player == self.owner),
            *(seat for seat in present if seat.id == self.host),
            *self.online_players(),
            *(seat for seat in present if seat.online),
        ]
        self.host = candidates[0].id if candidates else None


def _seat_of(visitor: Visitor, seats: dict[SeatId, Seat]) -> Seat | None:
    theirs = [seat for seat in seats.values() if visitor.answers_to(seat.player)]
    return max(theirs, key=lambda seat: seat.player == visitor.player, default=None)


@lru_cache(maxsize=4096)
def _likeness(name: str) -> str:
    """Equal for names that are too alike to tell apart at a glance."""
    return "".join(spellings(name, habits_of(""))[0]) or name
