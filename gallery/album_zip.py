"""All of a game's albums as a ZIP, which is sent as it is made, one file at a time."""

import zipfile
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from io import RawIOBase
from typing import Any

from asgiref.sync import sync_to_async
from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from accounts.waiting import release_database

from . import exports
from .album_files.layouts import CONTENT_TYPES
from .models import Marks, Wall
from .process_pool import TooHeavyError


class _Streamed(StreamingHttpResponse):
    """Under ASGI, Django would make every block before it sent any."""

    async def __aiter__(self) -> AsyncIterator[bytes]:
        blocks = iter(self)
        next_block = sync_to_async(lambda: next(blocks, b""))
        while block := await next_block():
            yield block


class _Outbox(RawIOBase):
    """A file that can't seek, so that ZipFile never goes back to what has been sent."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: Any) -> int:
        self._written += data
        return len(data)

    def take(self) -> bytes:
        written, self._written = self._written, bytearray()
        return bytes(written)


def download(wall: Wall) -> StreamingHttpResponse:
    excuse = _("This album was too much work to turn into that kind of file.")
    response = _Streamed(_blocks(wall, excuse), content_type="application/zip")
    response["Content-Disposition"] = content_disposition_header(True, "scribbla-albums.zip") or ""
    response["Content-Encoding"] = "identity"  # Or it would be compressed again.
    return response


def _blocks(wall: Wall, excuse: str) -> Iterator[bytes]:
    outbox = _Outbox()
    # Some unpackers can't read a streamed entry that is merely stored.
    with zipfile.ZipFile(outbox, "w", zipfile.ZIP_DEFLATED, compresslevel=0) as zipped:
        for number in list(wall.albums.on_show().values_list("number", flat=True)):
            for name in CONTENT_TYPES:
                filename = name.replace(".", f"-{number:02}.")
                try:
                    if content := _file(wall, number, name):
                        zipped.writestr(filename, content)
                except TooHeavyError:
                    zipped.writestr(f"{filename}.txt", excuse)
                release_database()  # The link may be slow.
                if block := outbox.take():
                    yield block
    yield outbox.take()


def _file(wall: Wall, number: int, name: str) -> bytes | None:
    """Each album is read only when its turn comes, since an entry may go during the download."""
    while album := wall.albums.on_show().filter(number=number).first():
        with suppress(Marks.DoesNotExist):
            return exports.export_album(album, name)
    return None
