"""Rate limits. Those by address leave room for a whole class behind one router."""

from ipaddress import ip_network

from django.http import HttpRequest
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

storage = MemoryStorage()
_limiter = SlidingWindowCounterRateLimiter(storage)


class Limit:
    def __init__(self, name: str, rate: str) -> None:
        self._name = name
        self._rate = parse(rate)

    def allows(self, who: str) -> bool:
        return _limiter.test(self._rate, self._name, who)

    def spend(self, who: str) -> bool:
        """Counts one use, and says whether it was within the limit."""
        return _limiter.hit(self._rate, self._name, who)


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
