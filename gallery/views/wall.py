"""A game's wall: its drawings and scores."""

import csv

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.players import current_player

from ..models import Attendee, Wall


def attended(request: HttpRequest, wall_id: str) -> Wall:
    attendances = Attendee.objects.select_related("wall")
    return get_object_or_404(attendances, wall=wall_id, player=current_player(request)).wall


def _standings(wall: Wall) -> QuerySet[Attendee]:
    return wall.attendees.exclude(rank=None).select_related("player").order_by("rank", "name")


@never_cache
def page(request: HttpRequest, wall_id: str) -> HttpResponse:
    wall = attended(request, wall_id)
    context = {
        "wall": wall,
        "artworks": wall.on_show(),
        "albums": wall.albums.on_show(),
        "more_to_come": wall.albums.closed().exists(),
        "standings": list(_standings(wall)),
    }
    # The podium shows the drawings alone.
    template = "gallery/wall_drawings.html" if "bare" in request.GET else "gallery/wall.html"
    return render(request, template, context)


@never_cache
def scores(request: HttpRequest, wall_id: str) -> HttpResponse:
    standings = _standings(attended(request, wall_id))
    response = HttpResponse(content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = 'attachment; filename="scribbla-scores.csv"'
    response.write("\ufeff")  # Excel takes a file without this for Windows-1252.
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([_("Rank"), _("Name"), _("Points")])
    writer.writerows([row.rank, _as_text(row.name), row.points] for row in standings)
    return response


def _as_text(cell: str) -> str:
    """Keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell.startswith(tuple("=+-@＝＋－＠")) else cell
