"""Storing albums. Who may see them is `AlbumQuerySet.on_show`."""

from hashlib import sha256

import msgspec

from .models import Album, AlbumEntry


def replace(album: Album, entries: list[AlbumEntry]) -> None:
    """Takes the place of its wall's album of that number, whose age and hiding stay."""
    if album.is_open and not entries:
        Album.objects.filter(wall=album.wall_id, number=album.number).delete()
        return
    Album.objects.bulk_create(
        [album],
        update_conflicts=True,
        unique_fields=("wall", "number"),
        update_fields=("layout", "is_open"),
    )
    for position, entry in enumerate(entries):
        entry.album, entry.position = album, position
    AlbumEntry.objects.bulk_create(
        entries,
        update_conflicts=True,
        unique_fields=("album", "position"),
        update_fields=("author", "name", "text", "artwork"),
    )
    album.entries.filter(position__gte=len(entries)).delete()


def version(album: Album) -> str:
    """Changes with anything that shows. Files are cached by it, so none can be out of date."""
    entries = [(entry.name, entry.text, entry.marks_id) for entry in album.shown]
    return sha256(msgspec.json.encode([album.layout, entries])).hexdigest()
