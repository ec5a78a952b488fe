from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from ...base import Reason, Refusal
from ...mode import Context, Settings, ShelfKey
from ...words import Difficulty, Word

CHOICES = 3


class WordSettings(Settings, frozen=True):
    rounds: Annotated[int, Meta(ge=1, le=10)] = 4
    draw_seconds: Annotated[int, Meta(ge=30, le=180)] = 80
    drawers: Annotated[int, Meta(ge=0, le=50)] = 0
    """At most this many draw in a round. 0 is everyone."""
    language: Annotated[str, Meta(pattern=r"\A[a-z]{2}\Z")] = "en"
    difficulty: Difficulty | Literal["any"] = "any"
    category: Annotated[str, Meta(max_length=20)] = "any"
    own_list: ShelfKey = ""
    own_only: bool = False

    def shelf_keys(self) -> tuple[str, ...]:
        return (self.own_list,) if self.own_list else ()

    def pool(self, ctx: Context) -> list[Word]:
        """Enough words for a whole game, those that the room has not seen first."""
        own = ctx.library.words(self.own_list) if self.own_list else []
        built_in = [
            word
            for word in ctx.library.word_lists.get(self.language, [])
            if self.difficulty in {"any", word.difficulty}
            and self.category in {"any", word.category}
        ]
        if own and self.own_only:
            built_in = []
        # With some to spare for whoever is seated later.
        needed = CHOICES * self.rounds * (len(ctx.roster.players()) + 2)
        # Half each, or two thousand built-in words would drown a host's twenty.
        ours = _freshest(own, max(needed // 2, needed - len(built_in)), ctx, repeats=not built_in)
        theirs = _freshest(built_in, needed - len(ours), ctx, repeats=True)
        pool = list({word.text.casefold(): word for word in (*theirs, *ours)}.values())
        if not pool:
            raise Refusal(Reason.NO_WORDS)
        return pool


def _freshest(words: Sequence[Word], count: int, ctx: Context, *, repeats: bool) -> list[Word]:
    fresh = [word for word in words if word.text not in ctx.dealt]
    chosen = ctx.rng.sample(fresh, min(count, len(fresh)))
    if repeats and len(chosen) < count:
        seen = [word for word in words if word.text in ctx.dealt]
        chosen += ctx.rng.sample(seen, min(count - len(chosen), len(seen)))
    return chosen
