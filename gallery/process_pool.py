"""Heavy work runs in a low-priority process, where it cannot hold the GIL against a game."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache, partial
from typing import ParamSpec, TypeVar

from django.db import connection

_P = ParamSpec("_P")
_T = TypeVar("_T")

_WORKERS = 2
_MOST_CPU_SECONDS = 60


class TooHeavyError(Exception):
    """The job, or one beside it, went past its time and took the workers down."""


def run(function: Callable[_P, _T], *arguments: _P.args, **keywords: _P.kwargs) -> _T:
    """Blocks the calling thread, which for a view is the request's own."""
    let_go_of_the_database()
    try:
        return _pool().submit(_within_limit, partial(function, *arguments, **keywords)).result()
    except BrokenProcessPool:
        _pool.cache_clear()
        raise TooHeavyError from None


def shut_down() -> None:
    if _pool.cache_info().currsize:
        _pool().shutdown(cancel_futures=True)
        _pool.cache_clear()


def let_go_of_the_database() -> None:
    """Before a long wait, since other requests need the pool's connections."""
    if not connection.in_atomic_block:
        connection.close()


def _within_limit(job: Callable[[], _T]) -> _T:
    # The signal's default is to end the process, which works even inside a C library.
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, _MOST_CPU_SECONDS)
    return job()


@cache
def _pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), _set_up_worker)


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(19)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A server that is killed shuts no pool down."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
