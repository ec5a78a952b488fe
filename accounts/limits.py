"""Rate limits. Those by address leave room for a whole class behind one router."""

from contextlib import suppress
from ipaddress import ip_network
from typing import Literal

from django.conf import settings
from django.http import HttpRequest
from limits import parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter

storage = (
    RedisStorage(
        settings.REDIS_URL, key_prefix=settings.REDIS_PREFIX, wrap_exceptions=True, socket_timeout=2
    )
    if settings.REDIS_URL
    else MemoryStorage()
)
_WINDOWS = {"moving": MovingWindowRateLimiter, "fixed": FixedWindowRateLimiter}


class Limit:
    """While Redis is away, everything is allowed: games matter more than counting."""

    def __init__(self, name: str, rate: str, window: Literal["moving", "fixed"] = "moving") -> None:
        """Count bytes in a fixed window: a moving one stores an entry for each unit."""
        self._name = name
        self._rate = parse(rate)
        self._limiter = _WINDOWS[window](storage)

    def allows(self, who: str) -> bool:
        with suppress(StorageError):
            return self._limiter.test(self._rate, self._name, who)
        return True

    def spend(self, who: str, cost: int = 1) -> bool:
        """Counts a use if it fits within the limit, and says whether it did."""
        use = (self._rate, self._name, who)
        with suppress(StorageError):
            # A fixed window would also count what it refuses.
            return self._limiter.test(*use, cost=cost) and self._limiter.hit(*use, cost=cost)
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
