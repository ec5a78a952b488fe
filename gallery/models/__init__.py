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
    Report,
    Wall,
    unguessable_id,
)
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
