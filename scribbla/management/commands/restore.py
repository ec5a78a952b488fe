import os
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.utils import timezone

from .. import sqlite


class Command(BaseCommand):
    help = "Backs the site up, then puts a backup in its place. It is safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        database = sqlite.live_database()
        with tempfile.TemporaryDirectory() as folder:
            try:
                with zipfile.ZipFile(options["file"]) as backup:
                    restored = Path(backup.extract(sqlite.DATABASE, folder))
                    key = backup.read(sqlite.KEY).decode()
                with closing(sqlite3.connect(restored)) as checked, checked:
                    # Ends a running server's claims, or it would save over the restored rooms.
                    checked.execute("UPDATE games_room SET owner = '', head_count = 0")
            except (OSError, KeyError, zipfile.BadZipFile, sqlite3.Error) as error:
                raise CommandError(f"{options['file']} is not a Scribbla backup: {error}") from None
            before = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S}.zip"
            call_command("backup", before, stdout=self.stdout)
            sqlite.copy(restored, database)
        call_command("migrate", interactive=False, verbosity=0)
        self.stdout.write("Restored.")
        if key != settings.SECRET_KEY:
            (settings.DATA_DIR / sqlite.KEY).write_text(key)
            advice = "Restart the server if it is running."
            if os.environ.get("SCRIBBLA_SECRET_KEY"):
                advice = f"To use it, unset SCRIBBLA_SECRET_KEY. {advice}"
            self.stdout.write(f"The backup has another secret key. {advice}")
