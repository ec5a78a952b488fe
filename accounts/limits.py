"""Rate limits. Those by address leave room for a whole class behind one router."""

from contextlib import suppress
from ipaddress import ip_network

from django.conf import settings
from django.http import HttpRequest
from limits import parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

storage = (
    RedisStorage(
        settings.REDIS_URL, key_prefix=settings.REDIS_PREFIX, wrap_exceptions=True, socket_timeout=2
    )
    if settings.REDIS_URL
    else MemoryStorage()
)
_limiter = MovingWindowRateLimiter(storage)


class Limit:
    """While Redis is away, everything is allowed: games matter more than counting."""

    def __init__(self, name: str, rate: str) -> None:
        self._name = name
        self._rate = parse(rate)

    def allows(self, who: str) -> bool:
        with suppress(StorageError):
            return _limiter.test(self._rate, self._name, who)
        return True

    def spend(self, who: str) -> bool:
        """Counts one use, and says whether it was within the limit."""
        with suppress(StorageError):
            return _limiter.hit(self._rate, self._name, who)
        return True


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        network = ip_network(address)
    except ValueError:
        return address
    if network.version == 4:
        return address
    mapped = network.network_address.ipv4_mapped
    return str(mapped or network.supernet(new_prefix=64))


def address_of(request: HttpRequest) -> str:
    return network_of(request.META["REMOTE_ADDR"])
