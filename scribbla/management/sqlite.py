import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

DATABASE = "scribbla.sqlite3"
KEY = "secret-key"


def live_database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for the default SQLite set-up. Use pg_dump and pg_restore.")
    return Path(str(settings.DATABASES["default"]["NAME"]))


def copy(source: Path, target: Path) -> None:
    """SQLite's own backup: one consistent state, whoever else is using either file."""
    with (
        closing(sqlite3.connect(source)) as old,
        closing(sqlite3.connect(target, timeout=60)) as new,
    ):
        old.backup(new)


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
