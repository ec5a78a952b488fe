"""Rate limits. Those by address leave room for a whole class behind one router."""

from collections.abc import Callable
from ipaddress import ip_network
from typing import Literal

from django.conf import settings
from django.http import HttpRequest
from limits import parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter, MovingWindowRateLimiter, RateLimiter

from .redis_link import redis_link

storage = MemoryStorage()
_shared_storage = (
    RedisStorage(settings.REDIS_URL, key_prefix=settings.REDIS_PREFIX, **settings.REDIS_TIMEOUTS)
    if settings.REDIS_URL
    else storage
)
_WINDOWS = {"moving": MovingWindowRateLimiter, "fixed": FixedWindowRateLimiter}


class Limit:
    """Counted in Redis for the whole site. Without it, or while it is away, in this process."""

    def __init__(self, name: str, rate: str, window: Literal["moving", "fixed"] = "moving") -> None:
        """Count bytes in a fixed window: a moving one stores an entry for each unit."""
        self._name = name
        self._rate = parse(rate)
        self._shared, self._own = _WINDOWS[window](_shared_storage), _WINDOWS[window](storage)

    def allows(self, who: str) -> bool:
        return self._ask(lambda limiter: limiter.test(self._rate, self._name, who))

    def spend(self, who: str, cost: int = 1) -> bool:
        """Counts a use if it fits within the limit, and says whether it did."""
        use = (self._rate, self._name, who)
        # A fixed window would also count what it refuses.
        return self._ask(
            lambda limiter: limiter.test(*use, cost=cost) and limiter.hit(*use, cost=cost)
        )

    def _ask(self, question: Callable[[RateLimiter], bool]) -> bool:
        return redis_link.use(lambda: question(self._shared), lambda: question(self._own))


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
