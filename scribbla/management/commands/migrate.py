from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from filelock import FileLock


class Command(migrate.Command):
    """Processes that start together take turns, and the later ones find nothing to do."""

    def handle(self, *args: Any, **options: Any) -> None:
        name = connection.settings_dict["NAME"]
        postgresql = connection.vendor == "postgresql"
        with _advisory_lock() if postgresql else FileLock(f"{name}.migrating"):
            super().handle(*args, **options)


@contextmanager
def _advisory_lock() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(hashtext('scribbla_migrate'))")
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock_all()")
            cursor.execute("RESET lock_timeout")
