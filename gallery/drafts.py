"""The studio's one draft per player. Whatever would replace unkept work keeps it first."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import Player

from . import artworks
from .drawing import picture
from .models import Artwork, Draft, unguessable_id

BLANK = picture.encode([])


class ConflictError(Exception):
    """Another tab or device has saved work that the sender has not seen."""


def _locked(player: Player) -> Draft:
    return Draft.objects.select_for_update().get_or_create(
        player=player, defaults={"stored": BLANK}
    )[0]


@transaction.atomic
def write(
    player: Player, marks: picture.Picture, version: str, based_on: list[str], *, force: bool
) -> None:
    """`based_on` lists every version that the marks grew out of, since a reply can get lost."""
    draft = _locked(player)
    if draft.version not in based_on:
        if not force:
            raise ConflictError
        _set_aside(draft)
        draft.artwork = None
    stored = picture.encode(marks)
    draft.kept = draft.kept and stored == draft.stored
    draft.stored, draft.version = stored, version
    draft.save()


@transaction.atomic
def keep(player: Player, version: str) -> Artwork:
    draft = _locked(player)
    if draft.version != version:
        raise ConflictError
    return _keep(draft)


@transaction.atomic
def replace(player: Player, artwork: Artwork | None) -> None:
    """Opens an artwork, or with None a new page."""
    draft = _locked(player)
    _set_aside(draft)
    draft.stored = Artwork.objects.get(pk=artwork.pk).marks.stored if artwork else BLANK
    draft.artwork, draft.kept, draft.version = artwork, True, unguessable_id()
    draft.save()


def _set_aside(draft: Draft) -> None:
    if not (draft.kept and draft.artwork) and draft.stored != BLANK:
        _keep(draft)


def _keep(draft: Draft) -> Artwork:
    artwork = draft.artwork
    # What others may have seen, in the gallery or on a wall, stays as it was.
    if artwork and not (artwork.published_at or artwork.hidden or artwork.wall_id):
        artworks.redraw(artwork, draft.stored)
    elif not (artwork and draft.kept):
        title = artwork.title if artwork else _("free draw")
        helpers = list(artwork.helpers.all()) if artwork else []
        artwork = artworks.keep(draft.player, title, picture.decode(draft.stored), helpers=helpers)
    draft.artwork, draft.kept = artwork, True
    draft.save()
    return artwork
