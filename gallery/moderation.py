"""Reports of drawings, and what admins decide about them."""

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.models import Player

from .models import Artwork, Report


@transaction.atomic
def report(artwork: Artwork, player: Player, reason: str) -> None:
    """A repeat is one report, unless what is reported has changed."""
    player.require_good_standing()
    artwork = get_object_or_404(Artwork.objects.public().select_for_update(), pk=artwork.pk)
    evidence = {"title": artwork.title, "artist": artwork.artist, "marks_id": artwork.marks_id}
    earlier = artwork.reports.filter(reporter=player, status=Report.Status.OPEN, **evidence)
    if not earlier.exists():
        artwork.reports.create(
            owner_id=artwork.owner_id, reporter=player, reason=reason, **evidence
        )
    elif reason:
        earlier.update(reason=reason)


@transaction.atomic
def set_hidden(artworks: QuerySet[Artwork], *, hidden: bool) -> None:
    """A decision about an artwork also answers its reports."""
    ids = list(artworks.values_list("pk", flat=True))
    Artwork.objects.filter(pk__in=ids).update(hidden=hidden, awaiting_approval=False)
    reports = Report.objects.filter(artwork__in=ids)
    if hidden:
        decide(reports.filter(status=Report.Status.OPEN), Report.Status.UPHELD)
    else:
        decide(reports, Report.Status.DISMISSED)


@transaction.atomic
def answer(reports: QuerySet[Report], *, hide: bool) -> None:
    """Hides or restores their drawings, of which some may be gone."""
    chosen = Report.objects.filter(pk__in=list(reports.values_list("pk", flat=True)))
    set_hidden(Artwork.objects.filter(reports__in=chosen), hidden=hide)
    decide(chosen, Report.Status.UPHELD if hide else Report.Status.DISMISSED)


def decide(reports: QuerySet[Report], status: Report.Status) -> None:
    reports.exclude(status=status).update(status=status, decided_at=timezone.now())
