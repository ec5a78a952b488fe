"""`scribbla serve`, or any Django management command."""

import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command, execute_from_command_line
from django.db import connection

from .serve import Server

# These either need no database or must see it as it is.
_LEAVE_THE_DATABASE = {
    *("help", "version", "check", "makemessages", "compilemessages"),
    *("migrate", "makemigrations", "showmigrations", "sqlmigrate", "backup"),
}


def main() -> None:
    try:
        _run()
    except ImproperlyConfigured as error:
        sys.exit(str(error))


def _run() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "scribbla.settings")
    command = sys.argv[1] if len(sys.argv) > 1 else "help"
    if command == "serve":
        server = Server(sys.argv[2:])  # First, because the settings depend on its address.
        migrate()
        server.run()
        return
    if len(sys.argv) <= 2 and command in {"help", "--help", "-h"}:
        print("To host the site: scribbla serve [--host H] [--port N] [--lan] [--workers N]")
    if command not in _LEAVE_THE_DATABASE and not command.startswith("-"):
        migrate()
    execute_from_command_line()


def migrate() -> None:
    django.setup()
    if connection.vendor != "postgresql":
        call_command("migrate", interactive=False, verbosity=0)
        return
    # Several machines may start at once.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtext('scribbla_migrate'))")
        call_command("migrate", interactive=False, verbosity=0)
        cursor.execute("SELECT pg_advisory_unlock_all()")
