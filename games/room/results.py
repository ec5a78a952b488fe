"""How a game came out."""

from collections import defaultdict
from collections.abc import Collection
from operator import attrgetter
from statistics import mean

from msgspec import Struct, structs

from ..rules.activity import Game
from ..rules.base import SeatId
from ..rules.roster import Roster


class Standing(Struct, frozen=True):
    seat: SeatId
    name: str
    avatar: int
    team: int
    score: int
    rank: int = 0


class TeamStanding(Struct, frozen=True):
    team: int
    score: float
    """The mean of its members' scores, so that a smaller team is not at a loss."""
    rank: int


class Result(Struct, frozen=True):
    standings: list[Standing]
    teams: list[TeamStanding]
    abandoned: bool

    @classmethod
    def of(cls, game: Game, roster: Roster) -> "Result":
        scorers = filter(None, map(roster.known().get, game.scores))
        rows = [Standing(s.id, s.name, s.avatar, s.team, game.scores[s.id]) for s in scorers]
        return cls._ranked(rows, abandoned=not game.over)

    def without(self, seat: SeatId) -> "Result":
        rows = [row for row in self.standings if row.seat != seat]
        return self._ranked(rows, abandoned=self.abandoned)

    def renaming(self, seat: SeatId, name: str) -> "Result":
        rows = [structs.replace(r, name=name) if r.seat == seat else r for r in self.standings]
        return structs.replace(self, standings=rows)

    @classmethod
    def _ranked(cls, rows: list[Standing], *, abandoned: bool) -> "Result":
        scores, members = [row.score for row in rows], defaultdict(list)
        for row in rows:
            members[row.team].append(row.score)
        means = {team: float(round(mean(points), 2)) for team, points in members.items() if team}
        standings = [structs.replace(row, rank=_rank(row.score, scores)) for row in rows]
        teams = [
            TeamStanding(team, each, _rank(each, means.values())) for team, each in means.items()
        ]
        by_rank = attrgetter("rank")
        return cls(sorted(standings, key=by_rank), sorted(teams, key=by_rank), abandoned)

    def has_won(self, standing: Standing) -> bool:
        if self.abandoned or not any(each.score for each in self.standings):
            return False
        if self.teams:
            return any(each.team == standing.team and each.rank == 1 for each in self.teams)
        return standing.rank == 1


def _rank(score: float, scores: Collection[float]) -> int:
    return 1 + sum(other > score for other in scores)
