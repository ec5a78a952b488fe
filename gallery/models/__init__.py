from .artwork import (
    ID_LENGTH,
    LIKE_WEIGHT,
    MAX_TITLE_LENGTH,
    Artwork,
    ArtworkQuerySet,
    Attendee,
    Export,
    Like,
    Marks,
    Wall,
    unguessable_id,
)
from .report import Report
from .studio import Draft, Training

__all__ = [
    "ID_LENGTH",
    "LIKE_WEIGHT",
    "MAX_TITLE_LENGTH",
    "Artwork",
    "ArtworkQuerySet",
    "Attendee",
    "Draft",
    "Export",
    "Like",
    "Marks",
    "Report",
    "Training",
    "Wall",
    "unguessable_id",
]
