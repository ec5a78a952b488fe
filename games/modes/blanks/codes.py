"""What only this game announces in the chat, and why only it refuses."""

from enum import StrEnum, auto


class LineKind(StrEnum):
    JUDGE_GONE = auto()
    JUDGE_IDLE = auto()
    NO_PLAYS = auto()


class Objection(StrEnum):
    DECK_TOO_SMALL = auto()
