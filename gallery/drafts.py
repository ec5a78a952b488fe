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
    """Nobody asked for this to be saved, so it replaces nothing."""
    if not draft.kept and draft.stored != BLANK:
        _keep_anew(draft)


def _keep(draft: Draft) -> Artwork:
    artwork = draft.artwork
    if artwork and draft.kept:
        return artwork
    if artwork and _may_redraw(artwork, draft):
        artworks.redraw(artwork, draft.stored)
    else:
        artwork = _keep_anew(draft)
    draft.artwork, draft.kept = artwork, True
    draft.save()
    return artwork


def _may_redraw(artwork: Artwork, draft: Draft) -> bool:
    """What others may have seen stays as it was. So does a drawing that was cleared away."""
    if artwork.published_at or artwork.hidden or artwork.wall_id:
        return False
    return picture.decode(artwork.marks.stored)[:1] == picture.decode(draft.stored)[:1]


def _keep_anew(draft: Draft) -> Artwork:
    origin = draft.artwork
    title = origin.title if origin else _("free draw")
    helpers = list(origin.helpers.all()) if origin else []
    return artworks.keep(draft.player, title, draft.stored, helpers=helpers)
