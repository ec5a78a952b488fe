"""This process's rooms: those that it owns, and its relays into the others."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from random import Random, SystemRandom

from django.conf import settings

from accounts.models import load_blocklist

from .. import housekeeping, leases, store
from ..packs import builtin
from ..protocol import Close
from ..rules.library import Library
from ..rules.room import Room
from ..rules.roster import Visitor
from .clock import Clock
from .connection import Place
from .ink_quota import InkQuota
from .lease import Lease
from .load import load
from .memory import MemoryBudget
from .messages import SITE_GROUP, room_group
from .outbox import Outbox
from .post import Message, Post
from .relay import Relay
from .remote import RemoteSockets
from .room import LiveRoom
from .saver import Saver
from .tasks import Tasks
from .turnstile import Turnstile
from .worker import Worker

logger = logging.getLogger(__name__)

# Long enough for a dead owner's lease to run out.
_ENTRY_PATIENCE = leases.SECONDS + 3
_ROLLBACKS_TO_GIVE_UP_A_GAME = 2


class Hub:
    _current: "Hub | None" = None

    @classmethod
    def current(cls) -> "Hub":
        """Started on first use, because Daphne sends no lifespan events."""
        return cls._current or cls(Clock(), SystemRandom())

    def __init__(self, clock: Clock, rng: Random) -> None:
        Hub._current = self
        self.clock = clock
        self.rooms: dict[str, LiveRoom] = {}
        self.lease = Lease()
        self.memory = MemoryBudget(settings.ROOM_MEMORY)
        self.saver = Saver(self._evict_if_idle, lambda room: self.discard(room, Close.RECONNECT))
        self.turnstile = Turnstile()
        self._rng = rng
        self._library = Library(builtin.word_lists(), builtin.packs())
        self._remote: dict[str, RemoteSockets] = {}
        self._relays: dict[str, Relay] = {}
        self._claiming: dict[str, asyncio.Task[LiveRoom | str | Close]] = {}
        self._rollbacks: Counter[tuple[str, int]] = Counter()
        self._chores = Worker("chores")
        self.ink_quota = InkQuota(self._chores)
        self._tasks = Tasks()
        self._post = Post(self._tasks, self._dispatch)
        self._post.join(SITE_GROUP)
        self._tasks.spawn(self.saver.run())
        self._tasks.spawn(load.watch())
        self._tasks.repeat("catch up with the site", self._catch_up)
        self._tasks.repeat("delete what has expired", self._sweep)
        self._tasks.repeat("charge for ink", self.ink_quota.charge)
        if self.lease.needed:
            self._tasks.repeat("renew this process's lease", self._renew)
            self._tasks.repeat("keep the relays alive", self._tick)

    # Entering a room

    async def enter(self, code: str, visitor: Visitor | None, outbox: Outbox) -> Place | None:
        """With no place, the outbox has been told why."""
        loop = asyncio.get_running_loop()
        give_up_at = loop.time() + _ENTRY_PATIENCE
        while loop.time() < give_up_at:
            if self.may_act():
                match self.rooms.get(code) or await self._claim(code):
                    case Close() as why_not:
                        outbox.close(why_not)
                        return None
                    case LiveRoom() as room if self.rooms.get(code) is room:
                        return room.attach(visitor, outbox)
                    case str(owner) if place := await self._relay(code, owner, visitor, outbox):
                        return place
            await asyncio.sleep(0.1)
        outbox.close(Close.RECONNECT)
        return None

    async def _claim(self, code: str) -> LiveRoom | str | Close:
        if code not in self._claiming:
            self._claiming[code] = self._tasks.spawn(self._load(code))
        return await asyncio.shield(self._claiming[code])

    async def _load(self, code: str) -> LiveRoom | str | Close:
        try:
            if self.saver.owes(code):
                await self.saver.flush()
            if self.saver.owes(code):  # Loading it now would undo what is not saved yet.
                return Close.RECONNECT
            take = store.claim if self.memory.takes_a_room else store.owner_of
            found = await self.saver.worker.run(take, code, self._post.address)
        finally:
            del self._claiming[code]
        if found is None:
            return Close.NO_ROOM
        if not isinstance(found, store.Loaded):
            return found or Close.SERVER_FULL
        self._post.join(room_group(code))
        room = LiveRoom(code, Room(found.state, found.easel, self._library, self._rng), self)
        self.rooms[code] = room
        self.saver.track(room, found.claim)
        if self._rollbacks[code, found.state.token] >= _ROLLBACKS_TO_GIVE_UP_A_GAME:
            del self._rollbacks[code, found.state.token]
            room.rules.give_up_game()
        room.reopen()
        return room

    async def _relay(
        self, code: str, owner: str, visitor: Visitor | None, outbox: Outbox
    ) -> Place | None:
        self._post.join(room_group(code))
        relay = self._relays.setdefault(code, Relay(code, self._post, self.clock))
        return await relay.attach(owner, visitor, outbox)

    # What rooms ask for

    def may_act(self) -> bool:
        if self.lease.holds():
            return True
        self._retire_all()
        return False

    def changed(self, room: LiveRoom) -> None:
        self.saver.mark(room)

    def roll_back(self, room: LiveRoom) -> None:
        self._rollbacks[room.code, self.saver.saved_token(room)] += 1
        self.discard(room, Close.RECONNECT)

    def discard(self, room: LiveRoom, code: Close) -> None:
        """Takes the room out of memory, without saving."""
        self.saver.forget(room)
        self._retire(room, code)

    def borrow(self, room: LiveRoom, then: Callable[[Library], None]) -> None:
        async def fetch(keys: tuple[str, ...], lenders: list[str]) -> None:
            words, packs = await self._chores.run(store.borrow, keys, lenders)
            then(Library(builtin.word_lists() | words, builtin.packs() | packs))

        state = room.rules.state
        self._tasks.spawn(fetch(state.settings.shelf_keys(), list(state.lenders)))

    # Leaving memory

    async def shut_down(self) -> None:
        self._retire_all()
        try:
            await self.saver.flush()
            if lost := self.saver.unsaved:
                since = f"the last {self.saver.lag:.0f} s"
                logger.error("The last save failed: %d rooms have lost %s", lost, since)
        finally:
            await self._tasks.cancel()
            await self.lease.give_up(self._post.address)
            await asyncio.gather(self.saver.worker.close(), self._chores.close())
            Hub._current = Post.current = None

    def _evict_if_idle(self, room: LiveRoom) -> None:
        if not room.audience:
            self.discard(room, Close.RECONNECT)

    def _retire_all(self) -> None:
        """Each room still gets a last save, unless another process has claimed it by then."""
        for room in list(self.rooms.values()):
            if self.lease.holds():
                room.note_time()
            self.saver.mark(room)
            self._retire(room, Close.RECONNECT)

    def _retire(self, room: LiveRoom, code: Close) -> None:
        room.stop(code)
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
            self._remote.pop(room.code, None)
            self._leave_group(room.code)

    def _leave_group(self, code: str) -> None:
        if not any(code in each for each in (self.rooms, self._relays, self._claiming)):
            self._post.leave(room_group(code))

    # Messages

    def _dispatch(self, message: Message) -> None:
        code = message.get("code", "")
        room, relay = self.rooms.get(code), self._relays.get(code)
        match message["type"]:
            case "room.frames" if relay:
                relay.deliver(message)
            case "relay.declined" if relay:
                relay.declined(message["key"])
            case "relay.attach" | "relay.frames" if room:
                if code not in self._remote:
                    self._remote[code] = RemoteSockets(
                        room, self.saver.claim_of(room).epoch, self._post
                    )
                self._remote[code].handle(message)
            case "relay.attach" if code not in self._claiming and not self.saver.owes(code):
                self._tasks.spawn(self._decline(message))
            case "room.closed" if room:
                self.discard(room, Close.NO_ROOM)
            case "blocklist.changed":
                self._tasks.spawn(self._catch_up())
            case "player.changed":
                for each in list(self.rooms.values()):
                    each.reintroduce(Visitor(message["player"], message["name"], message["avatar"]))
            case "player.deleted":
                self._erase(message["player"])
            case "player.in_doubt":
                for connection in (c for each in self.rooms.values() for c in each.audience):
                    if connection.player == message["player"]:
                        connection.outbox.close(Close.RECONNECT)

    def _erase(self, player: str) -> None:
        for room in list(self.rooms.values()):
            room.erase(player)

    async def _decline(self, attach: Message) -> None:
        """The room has left this process's memory, so it goes to where its sockets are."""
        code = attach["code"]
        if code not in self.rooms and code not in self._claiming:
            await self.saver.worker.run(store.release, code, self._post.address)
        self._post.send(
            attach["from"], {"type": "relay.declined", "code": code, "key": attach["key"]}
        )

    # Routines. Each returns the seconds until it is next due.

    async def _renew(self) -> float:
        good_until = await self.lease.renew(self._post.address)
        self.may_act()  # Rooms must not outlive a lapse: they may have changed hands in it.
        self.lease.good_until = good_until
        return 1

    async def _tick(self) -> float:
        if self.may_act():
            for sockets in self._remote.values():
                sockets.tick()
        for code, relay in list(self._relays.items()):
            relay.tick()
            if not relay.places:
                del self._relays[code]
                self._leave_group(code)
        return 1

    async def _catch_up(self) -> float:
        """Messages get lost while Redis is away."""
        self._library.blocklist = await self._chores.run(load_blocklist)
        await self._chores.run(leases.tidy_up, self._post.address)
        players = {p for room in self.rooms.values() for p in room.rules.roster.player_ids()}
        for player in await self._chores.run(store.deleted_among, players):
            self._erase(player)
        return 60

    async def _sweep(self) -> float:
        return 1 if await self._chores.run(housekeeping.sweep) else 60 * 60
