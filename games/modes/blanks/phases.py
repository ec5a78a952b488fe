"""The phases of a round, and the animations that lead into them."""

from enum import IntFlag, auto

from ...rules.base import Millis, SeatId
from ...rules.phases import Ballot, HandIn, Phase
from .table import Play

JUDGING_TIME: Millis = 60_000
VOTING_TIME: Millis = 45_000
READING_TIME: Millis = 2_500
CROWNED_TIME: Millis = 4_000


class Motion(IntFlag):
    DEAL = auto()
    GATHER = auto()
    FLIP = auto()
    CROWN = auto()
    SWEEP = auto()


class Playing(HandIn[Play], tag="playing", kw_only=True):
    pass


class Revealing(Phase, tag="revealing", kw_only=True):
    """Until the next play is turned up: by the judge, or with none by the clock."""


class Judging(Phase, tag="judging", kw_only=True):
    pass


class Voting(Ballot, tag="voting", kw_only=True):
    pass


class Crowned(Phase, tag="crowned", kw_only=True):
    winners: dict[int, SeatId]
    """By play."""


RoundPhase = Playing | Revealing | Judging | Voting | Crowned
