"""Tells a full disk or a busy database, which will pass, from a bug."""

import errno
import sqlite3

from django.db import OperationalError

_NO_SPACE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
_SQLITE_FAULTS = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
}


def storage_fault(error: BaseException | None) -> BaseException | None:
    """The fault behind an error, which may have been raised as something else since."""
    while error and not _is_fault(error):
        error = error.__context__
    return error


def _is_fault(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in _NO_SPACE
    if not isinstance(error, OperationalError):
        return False
    # SQLite also calls a mistake in a query operational. The low byte is the kind of error.
    code = getattr(error.__cause__, "sqlite_errorcode", None)
    return code is None or (code & 0xFF) in _SQLITE_FAULTS
