"""People's own word lists and card packs, for a game that is about to start."""

import random
from collections.abc import Collection
from typing import TypeVar

from django.db.models import Q

from accounts.models import Player

from ..models import Deck, WordList
from ..rules.cards import MOST_ANSWERS, MOST_PROMPTS, Pack
from ..rules.library import Library
from ..rules.words import MOST_WORDS

_T = TypeVar("_T")


def load(list_ids: Collection[str], host: str) -> Library:
    """Those that are the site's own, or the host's.

    Of each, only as much as a game can use, so that one whole pack at most is ever in memory.
    """
    owners = Player.objects.filter(Q(pk=host) | Q(former_guests=host))
    allowed = Q(pk__in=list_ids) & (Q(owner=None) | Q(owner__in=owners))
    words, packs = (
        list(model.objects.filter(allowed).values_list("pk", flat=True))
        for model in (WordList, Deck)
    )
    return Library(
        {key: _sample(WordList.objects.get(pk=key).content(), MOST_WORDS) for key in words},
        {key: _sample_pack(Deck.objects.get(pk=key).content()) for key in packs},
    )


def of_the_site() -> frozenset[str]:
    found = (model.objects.filter(owner=None).values_list("pk") for model in (WordList, Deck))
    return frozenset(key for keys in found for (key,) in keys)


def _sample(items: list[_T], most: int) -> list[_T]:
    return items if len(items) <= most else random.sample(items, most)


def _sample_pack(pack: Pack) -> Pack:
    return Pack(pack.name, _sample(pack.prompts, MOST_PROMPTS), _sample(pack.answers, MOST_ANSWERS))
