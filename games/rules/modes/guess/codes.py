"""What only this game announces in the chat, and why only it refuses."""

from enum import StrEnum, auto


class Notice(StrEnum):
    DRAWING = auto()
    GUESSED = auto()
    WORD_WAS = auto()
    DRAWER_GONE = auto()


class Objection(StrEnum):
    NO_WORDS = auto()
