from itertools import chain
from typing import Annotated, TypeVar

from ...rules.base import Refusal, gettext_noop
from ...rules.cards import MAX_PICK, MOST_ANSWERS, MOST_PROMPTS, Prompt
from ...rules.context import Context
from ...rules.settings import Number, Packs, Settings, Switch
from .codes import Objection
from .table import HAND_SIZE, Card, Table

_T = TypeVar("_T")

LEAST_PROMPTS = 3
_ANSWERS_PER_WILD_CARD = 9

_GOAL = Number(gettext_noop("Points to win"), 1, 20, zero=gettext_noop("Endless"))
_PLAY_TIME = Number(
    gettext_noop("Time to play"), 30, 300, step=30, seconds=True, zero=gettext_noop("Untimed")
)
_BUILT_IN_PACKS = ("everyday", "school", "fantasy", "space")
_HOUSE_RULES = gettext_noop("House rules")


class BlanksSettings(Settings, tag="blanks", frozen=True):
    goal: Annotated[int, _GOAL] = 7
    play_seconds: Annotated[int, _PLAY_TIME] = 120
    packs: Annotated[tuple[str, ...], Packs(gettext_noop("Card packs"))] = _BUILT_IN_PACKS
    wild_cards: Annotated[bool, Switch(gettext_noop("Wild cards"), _HOUSE_RULES)] = False
    voting: Annotated[bool, Switch(gettext_noop("Everyone votes"), _HOUSE_RULES)] = False
    swapping: Annotated[bool, Switch(gettext_noop("One hand swap"), _HOUSE_RULES)] = False
    house_plays: Annotated[bool, Switch(gettext_noop("The house plays too"), _HOUSE_RULES)] = False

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
