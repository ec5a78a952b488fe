"""How a game came out."""

from collections import defaultdict
from collections.abc import Collection
from statistics import mean

from msgspec import Struct

from .base import SeatId
from .mode import Highlight, Mode
from .roster import Roster


class Standing(Struct, frozen=True):
    seat: SeatId
    name: str
    avatar: int
    team: int
    score: int
    rank: int


class TeamStanding(Struct, frozen=True):
    team: int
    score: float
    """The mean of its members' scores, so that a smaller team is not at a loss."""
    rank: int


class Result(Struct, frozen=True):
    standings: list[Standing]
    teams: list[TeamStanding]
    highlights: list[Highlight]
    abandoned: bool

    @classmethod
    def of(cls, game: Mode, roster: Roster) -> "Result":
        known = roster.known()
        scores = {seat: score for seat, score in game.scores.items() if seat in known}
        standings = [
            Standing(
                seat,
                known[seat].name,
                known[seat].avatar,
                known[seat].team,
                score,
                _rank(score, scores.values()),
            )
            for seat, score in scores.items()
        ]
        members = defaultdict(list)
        for standing in standings:
            members[standing.team].append(standing.score)
        means = {team: float(round(mean(points), 2)) for team, points in members.items() if team}
        teams = [
            TeamStanding(team, score, _rank(score, means.values())) for team, score in means.items()
        ]
        return cls(
            sorted(standings, key=lambda standing: standing.rank),
            sorted(teams, key=lambda standing: standing.rank),
            game.highlights,
            abandoned=not game.over,
        )

    def has_won(self, standing: Standing) -> bool:
        if self.abandoned or not any(each.score for each in self.standings):
            return False
        if self.teams:
            return any(each.team == standing.team and each.rank == 1 for each in self.teams)
        return standing.rank == 1


def _rank(score: float, scores: Collection[float]) -> int:
    return 1 + sum(other > score for other in scores)
