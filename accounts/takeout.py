"""All that the site holds on a player, as a ZIP file."""

import asyncio
import json
import tempfile
import zipfile
from collections.abc import AsyncIterator
from typing import IO, Any

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.http import FileResponse

from .models import Player
from .signals import data_requested
from .waiting import release_database


class _StreamedFile(FileResponse):
    """Under ASGI, Django would read the whole file before it sent any of it."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        blocks = iter(self)
        while block := await asyncio.to_thread(next, blocks, b""):
            yield block


def download(player: Player) -> FileResponse:
    """It is packed first, so that a slow link holds nothing open in the database."""
    response = _StreamedFile(_archive(player), as_attachment=True, filename="scribbla.zip")
    response["Content-Encoding"] = "identity"  # Or it would be compressed again.
    release_database()
    return response


def _archive(player: Player) -> IO[bytes]:
    about = {"name": player.name, "avatar": player.avatar, "created_at": player.created_at}
    if user := player.user:
        about |= {"username": user.username, "email": user.email, "last_login": user.last_login}
    sources: list[Any] = [[("player.json", about)]]
    sources += [files for _, files in data_requested.send(Player, player=player)]

    # The system's temporary folder is often in memory.
    file = tempfile.TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115 - the response closes it
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as zipped:
        for name, content in (each for files in sources for each in files):
            zipped.writestr(name, content if isinstance(content, str) else _json(content))
    file.seek(0)
    return file


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
