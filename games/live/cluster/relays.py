"""All of this process's relays, at either end."""

from ...storage import rooms as stored_rooms
from ..connection import Arrival, FrameSink, RoomHandle
from ..owned_rooms import OwnedRooms
from ..room import LiveRoom
from ..tasks import Tasks
from .channel_client import ChannelClient
from .messages import Attach, Declined, FromOwner, RelayMessage, ToOwner, room_group
from .relay_client import RelayClient
from .relay_owner import RelayOwner


class Relays:
    def __init__(self, rooms: OwnedRooms, channel: ChannelClient, tasks: Tasks) -> None:
        self._rooms = rooms
        self._channel = channel
        self._tasks = tasks
        self._clients: dict[str, RelayClient] = {}
        self._owners: dict[LiveRoom, RelayOwner] = {}

    async def attach(
        self, code: str, owner: str, arrival: Arrival, outbox: FrameSink
    ) -> RoomHandle | None:
        if code not in self._clients:
            self._clients[code] = RelayClient(code, self._channel, self._rooms.clock)
            self._channel.join(room_group(code), self._clients[code])
        return await self._clients[code].attach(owner, arrival, outbox)

    def handle(self, message: RelayMessage) -> None:
        room, client = self._rooms.get(message.code), self._clients.get(message.code)
        match message:
            case FromOwner() if client:
                client.deliver(message)
            case Declined() if client:
                client.declined(message.key)
            case ToOwner() if room:
                self._owner_end(room).receive(message)
            case Attach() if room:
                self._owner_end(room).attach(message)
            case Attach() if not self._rooms.is_busy_with(message.code):
                self._tasks.spawn(self._decline(message))

    async def tick(self) -> float:
        self._rooms.may_act()
        for room, end in list(self._owners.items()):
            if self._rooms.get(room.code) is room:
                end.tick()
            else:
                del self._owners[room]
        for code, client in list(self._clients.items()):
            client.tick()
            if not client.handles:
                self._channel.leave(room_group(code), self._clients.pop(code))
        return 1

    def _owner_end(self, room: LiveRoom) -> RelayOwner:
        if room not in self._owners:
            epoch = self._rooms.saver.claim_of(room).epoch
            self._owners[room] = RelayOwner(room, epoch, self._channel)
        return self._owners[room]

    async def _decline(self, attach: Attach) -> None:
        """The room has left this process's memory, so it goes to where its sockets are."""
        if not self._rooms.is_busy_with(attach.code):
            await self._rooms.saver.thread.run(
                stored_rooms.release, attach.code, self._channel.address
            )
        self._channel.send(attach.reply_to, Declined(attach.code, attach.key))
