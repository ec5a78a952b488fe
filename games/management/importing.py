from pathlib import Path
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError, CommandParser

from ..models import PACK_MODELS
from ..packs import uploads


class ImportCommand(BaseCommand):
    """Adds a file to the site's own lists or packs, in place of any with the same name."""

    kind: str

    def summary(self, content: Any) -> object:
        raise NotImplementedError

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--name", help="by default, the file's")
        parser.add_argument("--column", type=int, help="which column holds the words, from 1")
        parser.add_argument("--dry-run", action="store_true", help="print JSON, and store nothing")

    def handle(self, *args: Any, **options: Any) -> None:
        path, column = options["file"], options["column"]
        try:
            with path.open("rb") as file:
                source = file.read(uploads.MAX_BYTES[self.kind] + 1)
        except OSError as error:
            raise CommandError(f"Can't read {path}: {error.strerror}") from None
        upload = uploads.read(self.kind, source, column and column - 1, "en")
        if upload.problem:
            ways = (f"\n  --column {n}: {label}" for n, label in enumerate(upload.columns, 1))
            raise CommandError(upload.problem + "".join(ways))
        if options["dry_run"]:
            self.stdout.write(msgspec.json.encode(self.summary(upload.content)).decode())
            return

        model = PACK_MODELS[self.kind]
        name = (options["name"] or getattr(upload.content, "name", "") or path.stem)[:60]
        item = model.objects.filter(owner=None, name=name).first() or model(name=name)
        item.set_content(upload.content)
        item.save()
        for dropped in upload.dropped[:20]:
            self.stdout.write(f"Left out “{dropped.text}”: {dropped.reason}")
        self.stdout.write(f"Stored “{name}”: {item.size} kept, {len(upload.dropped)} left out.")
