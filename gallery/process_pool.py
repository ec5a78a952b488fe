"""Heavy work runs in low-priority processes, where it cannot hold the GIL against a game.

ProcessPoolExecutor won't do: one worker's death fails every job, and it doesn't say the cause.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from multiprocessing.process import BaseProcess
from queue import LifoQueue
from typing import Any, ParamSpec, TypeVar, cast

from accounts.waiting import release_database

if sys.platform == "linux":
    import fcntl

_P = ParamSpec("_P")
_T = TypeVar("_T")

_WORKERS = 2
_MOST_CPU_SECONDS = 60
_HAS_TIMER = hasattr(signal, "setitimer")


class TooHeavyError(Exception):
    """No worker lived to finish the job."""


class OutOfTimeError(TooHeavyError):
    """The job used all its CPU time, and would again."""


def run(function: Callable[_P, _T], *arguments: _P.args, **keywords: _P.kwargs) -> _T:
    """Blocks the calling thread, which for a view is the request's own. Raises TooHeavyError."""
    release_database()
    return _pool().run(partial(function, *arguments, **keywords))


def shut_down() -> None:
    for worker in _pool().workers:
        worker.stop()
    _pool.cache_clear()


class _Worker:
    """A process that starts when it is first needed, and again after it has died."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._stopped = False

    def run(self, job: Callable[[], _T]) -> _T:
        # The first try may find that it was killed while idle.
        for _try in range(2):
            if self._stopped:
                break
            process = self._process or self._start()
            try:
                self._pipe.send(job)
                result, error = self._pipe.recv()
            except (EOFError, OSError):
                self._process = None
                self._pipe.close()
                process.join()
                if _HAS_TIMER and process.exitcode == -signal.SIGPROF:
                    raise OutOfTimeError from None
            else:
                if error:
                    raise error
                return cast(_T, result)
        raise TooHeavyError

    def stop(self) -> None:
        self._stopped = True
        if process := self._process:
            process.kill()

    def _start(self) -> BaseProcess:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end:
            process.start()
        self._process = process
        return process


class _Pool:
    def __init__(self) -> None:
        self.workers = [_Worker() for _ in range(_WORKERS)]
        # Last in, first out: a quiet site never starts a second process.
        self._idle: LifoQueue[_Worker] = LifoQueue()
        for worker in self.workers:
            self._idle.put(worker)

    def run(self, job: Callable[[], _T]) -> _T:
        worker = self._idle.get()
        try:
            return worker.run(job)
        finally:
            self._idle.put(worker)


_pool = cache(_Pool)


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _die_with(cast(BaseProcess, multiprocessing.parent_process()))
    if hasattr(os, "nice"):
        os.nice(19)
    with suppress(EOFError):
        while True:
            pipe.send(_attempt(pipe.recv()))


def _attempt(job: Callable[[], object]) -> tuple[object, Exception | None]:
    # The signal's default is to end the process, which works even inside a C library.
    if _HAS_TIMER:
        signal.setitimer(signal.ITIMER_PROF, _MOST_CPU_SECONDS)
    try:
        return job(), None
    except Exception as error:
        error.add_note(traceback.format_exc())
        return None, error


def _die_with(parent: BaseProcess) -> None:
    """A server that is killed shuts no pool down, but its end of the sentinel closes."""

    def exit_after_it() -> None:
        parent.join()
        os._exit(0)

    if sys.platform == "linux":
        # The kernel then sends SIGKILL, which unlike a thread does not wait for the GIL.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
        if not parent.is_alive():
            os._exit(0)
    else:
        threading.Thread(target=exit_after_it, daemon=True).start()
