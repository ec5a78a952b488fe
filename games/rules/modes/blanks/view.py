"""What each viewer sees of the cards."""

from typing import Literal

from msgspec import Struct

from ...base import CanvasId, SeatId
from ...cards import Prompt
from .table import Card, Play


class HandCard(Struct, omit_defaults=True):
    id: int
    text: str = ""
    canvas: CanvasId | None = None

    @classmethod
    def of(cls, card: Card) -> "HandCard":
        return cls(card.id, card.text, card.canvas)


class TableCard(Struct, omit_defaults=True):
    """Face down, it has nothing but its place."""

    play: int
    position: tuple[int, int]
    """The play's place on the table, and the card's place in the play."""
    face: Literal["down", "up"]
    finish: Literal["plain", "foil"] | None = None
    text: str = ""
    canvas: CanvasId | None = None


def lay_out(plays: list[Play]) -> list[TableCard]:
    return [
        TableCard(
            play.id,
            (place, slot),
            "up",
            "plain" if card.text else "foil",
            answer.text,
            answer.canvas,
        )
        if play.face_up
        else TableCard(play.id, (place, slot), "down")
        for place, play in enumerate(plays)
        for slot, (card, answer) in enumerate(zip(play.cards, play.answers, strict=True))
    ]


class BlanksView(Struct):
    round: int
    phase: str
    motion: int
    judge: SeatId | None
    prompt: Prompt
    hand: list[HandCard]
    may_move_on: bool
    may_swap: bool
    done: list[SeatId]
    """Who has played, or in a vote who has voted."""
    table: list[TableCard]
    your_cards: list[HandCard]
    your_play: int | None
    your_vote: int | None
    winners: dict[int, SeatId]
    """By play. Only here does a play meet its player."""
