"""Puts a room's drawings and scores into the gallery. Doing so twice stores nothing twice."""

from collections.abc import Collection

from accounts.models import Player
from accounts.quota import QuotaError
from gallery import artworks
from gallery.models import MAX_TITLE_LENGTH, Artwork, Attendee, Wall

from ..models import PlayerReport
from ..room.records import Attendance, DrawingRecord, Record, ReportRecord, ScoreRecord, WallRemoval


def keep(record: Record, room_code: str) -> None:
    match record:
        case ScoreRecord():
            _attend(record.wall, record.people, update=True)
        case DrawingRecord():
            try:
                record.kept = Artwork.objects.filter(pk=record.id).exists() or _keep_drawing(record)
            except QuotaError:
                record.over_quota = True
        case WallRemoval():
            for player in _players([Attendance(record.player, "")]).values():
                Attendee.objects.filter(wall=record.wall, player=player).delete()
                Artwork.objects.filter(wall=record.wall, owner=player).update(wall=None)
        case ReportRecord():
            _report(record, room_code)


def _report(record: ReportRecord, room_code: str) -> None:
    players = _players([record.about, Attendance(record.reporter, "")])
    details = {
        "room_code": room_code,
        "player": players.get(record.about.player),
        "name": record.about.name,
        "reporter": players.get(record.reporter),
        "messages": "\n".join(record.evidence),
    }
    PlayerReport.objects.get_or_create(key=record.id, defaults=details)


def _keep_drawing(record: DrawingRecord) -> bool:
    players = _players(record.people.values())
    seated = {seat: players[p.player] for seat, p in record.people.items() if p.player in players}
    if (owner := seated.get(record.artist)) is None:
        return False
    artworks.keep(
        owner,
        record.title[:MAX_TITLE_LENGTH] or "drawn together",
        record.picture.stored,
        id=record.id,
        address=record.address,
        artist=record.people[record.artist].name,
        wall=_attend(record.wall, record.people.values(), update=False) if record.wall else None,
        helpers={seated[seat] for seat in record.picture.authors & seated.keys()} - {owner},
    )
    return True


def _attend(wall_id: str, people: Collection[Attendance], *, update: bool) -> Wall:
    wall, players = Wall.objects.get_or_create(id=wall_id)[0], _players(people)
    rows = {
        player: Attendee(
            wall=wall, player=player, name=p.name, rank=p.rank, points=p.points, won=p.won
        )
        for p in people
        if (player := players.get(p.player))
    }
    if update:
        Attendee.objects.bulk_create(
            rows.values(),
            update_conflicts=True,
            unique_fields=("wall", "player"),
            update_fields=("name", "rank", "points", "won"),
        )
    else:
        Attendee.objects.bulk_create(rows.values(), ignore_conflicts=True)
    return wall


def _players(people: Collection[Attendance]) -> dict[str, Player]:
    """Since they sat down, some may have logged in to an account, or deleted theirs."""
    found = Player.objects.filter(pk__in=[p.player for p in people]).select_related("merged_into")
    return {str(player.pk): player.merged_into or player for player in found}
