"""A form that is posted twice acts once.

A browser drops the first answer, and with it the cookies of a new guest or a login. So the
second post waits for the first, and gets the same answer.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac
from django.utils.decorators import async_only_middleware

Handler = Callable[[HttpRequest], Awaitable[HttpResponse]]

_SECONDS_KEPT = 60
_LONGEST_TURN = 30
_LARGEST_FORM = 16 * 1024


class FinalResponse(HttpResponse):
    """For a form that has acted, and yet answers with a page instead of a redirect."""


@async_only_middleware
def answer_repeats(get_response: Handler) -> Handler:
    async def middleware(request: HttpRequest) -> HttpResponse:
        if not _comes_from_a_page(request):
            return await get_response(request)
        answer = asyncio.ensure_future(_answer_once(request, get_response))
        try:
            return await asyncio.shield(answer)
        finally:
            # When a browser hangs up, Django lets the view finish but wouldn't save its session.
            await answer

    return middleware


async def _answer_once(request: HttpRequest, get_response: Handler) -> HttpResponse:
    """Only a browser's latest post is kept, so that like, unlike, like is three actions."""
    browser, post = _browser(request.COOKIES), _digest(request.get_full_path(), request.body)
    async with _turn_of(browser):
        latest: dict[str, HttpResponse] = await cache.aget(browser, {})
        if post in latest:
            return latest[post]
        await cache.adelete(browser)
        response = await get_response(request)
        if isinstance(response, HttpResponseRedirect | FinalResponse):
            # The second tap may also come after the new cookies, while the next page loads.
            cookies = request.COOKIES | {name: new.value for name, new in response.cookies.items()}
            kept = {key: {post: response} for key in (browser, _browser(cookies))}
            await cache.aset_many(kept, _SECONDS_KEPT)
        return response


def _comes_from_a_page(request: HttpRequest) -> bool:
    """Each page masks the CSRF secret anew, so no two pages ever post the same."""
    length = request.headers.get("Content-Length", "")
    if request.method != "POST" or request.content_type != "application/x-www-form-urlencoded":
        return False
    if not length.isdecimal() or int(length) > _LARGEST_FORM:
        return False
    secret = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    return bool(secret) and request.POST.get("csrfmiddlewaretoken", secret) != secret


@asynccontextmanager
async def _turn_of(browser: str) -> AsyncIterator[None]:
    """The lock is in the cache, since the two posts may reach different processes."""
    lock = f"{browser}:busy"
    while not await cache.aadd(lock, True, _LONGEST_TURN):  # noqa: ASYNC110
        await asyncio.sleep(0.05)
    try:
        yield
    finally:
        await cache.adelete(lock)


def _browser(cookies: Mapping[str, str]) -> str:
    names = (settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME)
    return f"latest-post:{_digest(*(cookies.get(name, '') for name in names))}"


def _digest(*parts: object) -> str:
    return salted_hmac(__name__, repr(parts), algorithm="sha256").hexdigest()
