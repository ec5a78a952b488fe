"""The answers that the landing page's warm-up takes, by interface language."""

import re
from functools import cache
from pathlib import Path

import msgspec

from games.rules.guessing import Verdict, judge_word
from games.rules.words import Word


class Answers(msgspec.Struct):
    lead_in: dict[str, str]
    """A pattern for what people say before the thing, such as "it's a"."""
    also: dict[str, dict[str, tuple[str, ...]]]
    """Each motif's other names."""

    def judge(self, guess: str, motif: str, name: str, language: str) -> Verdict:
        thing = re.sub(rf"^\W*(?:{self.lead_in[language]})", "", guess, flags=re.IGNORECASE)
        return judge_word(thing, Word(name, also=self.also[language][motif]), language)


@cache
def answers() -> Answers:
    return msgspec.toml.decode(Path(__file__).with_suffix(".toml").read_bytes(), type=Answers)
