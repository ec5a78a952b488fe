from typing import Annotated, Literal

from msgspec import Meta

from ...base import Refusal
from ...mode import Context, Settings, ShelfKey
from ...roster import MAX_SPECTATORS
from ...words import Difficulty, Word, deal
from .codes import Objection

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

    def spoken_language(self) -> str:
        return self.language

    def shelf_keys(self) -> tuple[str, ...]:
        return (self.own_list,) if self.own_list else ()

    def own_words(self, ctx: Context) -> list[Word]:
        """As much of the host's list as a game can use, the words not yet seen first."""
        own = ctx.library.words(self.own_list) if self.own_list else []
        if not own and not self._built_in(ctx):
            raise Refusal(Objection.NO_WORDS)
        needed = CHOICES * self.rounds * (len(ctx.roster.seats) + MAX_SPECTATORS)
        fresh = [word for word in own if word.text not in ctx.dealt]
        seen = [word for word in own if word.text in ctx.dealt]
        chosen = ctx.rng.sample(fresh, min(needed, len(fresh)))
        return chosen + ctx.rng.sample(seen, min(needed - len(chosen), len(seen)))

    def offer(self, own: list[Word], ctx: Context) -> list[Word]:
        texts = {word.text.casefold() for word in own}
        built_in = [word for word in self._built_in(ctx) if word.text.casefold() not in texts]
        if own and (self.own_only or not built_in):
            return deal(own, CHOICES, ctx.dealt, ctx.rng)
        # Half each, or two thousand built-in words would drown a host's twenty.
        fresh = [word for word in own if word.text not in ctx.dealt]
        ours = deal(fresh, min(len(fresh), ctx.rng.choice((1, 2))), ctx.dealt, ctx.rng)
        return ours + deal(built_in, CHOICES - len(ours), ctx.dealt, ctx.rng)

    def _built_in(self, ctx: Context) -> list[Word]:
        return [
            word
            for word in ctx.library.word_lists.get(self.language, [])
            if self.difficulty in ("any", word.difficulty)
            and self.category in ("any", word.category)
        ]
