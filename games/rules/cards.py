"""The cards of Blanks, as a pack holds them."""

from msgspec import Struct

BLANK = "_"
MAX_PICK = 3
MAX_CARD_LENGTH = 300


class Prompt(Struct, frozen=True):
    text: str
    """Each blank is one underscore. A plain question has none."""
    pick: int = 1


class Pack(Struct, frozen=True):
    name: str
    prompts: list[Prompt]
    answers: list[str]
