from itertools import chain
from typing import Annotated, TypeVar

from msgspec import Meta

from ...base import Refusal
from ...cards import MAX_PICK, MOST_ANSWERS, MOST_PROMPTS, Prompt
from ...mode import Context, Settings, ShelfKey
from .codes import Objection
from .table import HAND_SIZE, Card, Table

_T = TypeVar("_T")

LEAST_PROMPTS = 3
_ANSWERS_PER_WILD_CARD = 9


class HouseRules(Settings, frozen=True):
    packs: Annotated[tuple[ShelfKey, ...], Meta(max_length=40)] = (
        *("everyday", "school", "fantasy", "space"),
    )
    play_seconds: Annotated[int, Meta(ge=0, le=300)] = 120
    """0 is untimed."""
    goal: Annotated[int, Meta(ge=0, le=20)] = 7
    """0 is endless."""
    house_plays: bool = False
    voting: bool = False
    swapping: bool = False
    wild_cards: bool = False

    def __post_init__(self) -> None:
        if 0 < self.play_seconds < 30:
            raise ValueError("play_seconds is 0, or from 30 to 300")

    def shelf_keys(self) -> tuple[str, ...]:
        return self.packs

    def deck(self, ctx: Context) -> tuple[list[Prompt], Table]:
        packs = [ctx.library.pack(key) for key in dict.fromkeys(self.packs)]
        prompts = _sample([pack.prompts for pack in packs], MOST_PROMPTS, ctx)
        answers = _sample([pack.answers for pack in packs], MOST_ANSWERS, ctx)
        needed = HAND_SIZE * len(ctx.roster.present_players()) + MAX_PICK
        if len(prompts) < LEAST_PROMPTS or len(answers) < needed:
            raise Refusal(
                Objection.DECK_TOO_SMALL,
                prompts=len(prompts),
                answers=len(answers),
                prompts_needed=LEAST_PROMPTS,
                answers_needed=needed,
            )
        answers += [""] * (len(answers) // _ANSWERS_PER_WILD_CARD * self.wild_cards)
        cards = [Card(number, text) for number, text in enumerate(answers)]
        ctx.rng.shuffle(cards)
        return prompts, Table(cards)


def _sample(piles: list[list[_T]], most: int, ctx: Context) -> list[_T]:
    """In random order, and without the repeats that packs may have of each other."""
    everything = list(chain.from_iterable(piles))
    return list(dict.fromkeys(ctx.rng.sample(everything, min(len(everything), most))))
