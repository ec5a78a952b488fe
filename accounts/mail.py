"""Mail goes out on threads of its own, so that a broken server neither fails nor hangs a page."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from django.core.mail import EmailMessage, get_connection

from .waiting import release_database

PATIENCE = 5
"""How many seconds a page waits for the mail server."""

_log = logging.getLogger(__name__)
# A whole class signs up at once.
_threads = ThreadPoolExecutor(50, "mail")


def send(message: EmailMessage) -> bool:
    return _succeeds(_threads.submit(_attempt, message.send))


def send_later(message: EmailMessage) -> None:
    _threads.submit(_attempt, message.send)


def server_answers() -> bool:
    def greet() -> None:
        with get_connection():
            pass

    return _succeeds(_threads.submit(_attempt, greet))


def _attempt(action: Callable[[], object]) -> bool:
    try:
        action()
    except (OSError, ValueError) as error:  # The latter is an address that can't be encoded.
        _log.error("Mail could not be sent: %r", error)
        return False
    return True


def _succeeds(attempt: Future[bool]) -> bool:
    release_database()
    try:
        return attempt.result(PATIENCE)
    except TimeoutError:
        return False
