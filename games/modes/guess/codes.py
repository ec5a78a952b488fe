from enum import StrEnum, auto


class LineKind(StrEnum):
    # Messages that not everyone may read
    INSIDER = auto()
    CLOSE = auto()
    WITHHELD = auto()
    IN_PAUSE = auto()
    # Announcements
    DRAWING = auto()
    GUESSED = auto()
    WORD_WAS = auto()
    DRAWER_GONE = auto()
