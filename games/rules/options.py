from typing import Annotated, Literal

from msgspec import Meta, Struct


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host chooses for the room, whatever the mode."""

    seats: Annotated[int, Meta(ge=2, le=50)] = 12
    teams: Literal[0, 2, 3, 4, 5, 6] = 0
    doodle: bool = True
    chat: bool = True
    locked: bool = False
    listed: bool = False
    streamer: bool = False
