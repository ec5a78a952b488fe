from collections.abc import Callable
from operator import methodcaller
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.base import BaseCache

from accounts.redis_link import redis_link


def _forwarded(name: str) -> Callable[..., Any]:
    def method(self: BaseCache, *arguments: Any, **keywords: Any) -> Any:
        call = methodcaller(name, *arguments, **keywords)
        return redis_link.use(lambda: call(caches["redis"]), lambda: call(caches["memory"]))

    return method


class RedisOrMemoryCache(BaseCache):
    """allauth counts wrong passwords here, which must go on while Redis is away."""

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)

    add = _forwarded("add")
    get = _forwarded("get")
    set = _forwarded("set")
    touch = _forwarded("touch")
    delete = _forwarded("delete")
    clear = _forwarded("clear")
