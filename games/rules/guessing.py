"""Whether a message is the answer, gives it away, or neither."""

from enum import IntEnum
from itertools import product

from rapidfuzz.distance import Levenshtein

from .giveaways import Answer, Message, answer_of, tolerance
from .spelling import Habits, bare, graphemes, habits_of, language_code, loosely, spellings
from .words import Word


class Verdict(IntEnum):
    WRONG = 0
    CLOSE = 1
    RIGHT = 2


def judge(guess: str, answer: str, language: str) -> Verdict:
    return judge_word(guess, Word(answer), language)


def judge_word(guess: str, word: Word, language: str) -> Verdict:
    """By whichever of the word's answers the guess is nearest to."""
    texts, habits, code = (word.text, *word.also), habits_of(language), language_code(language)
    guesses = ["".join(words) for words in spellings(guess, habits)]
    if not guesses[0]:  # It is all punctuation, so here that does matter.
        same = any(guess.split() == text.split() for text in texts)
        return Verdict.RIGHT if same else Verdict.WRONG

    answers = [answer for text in texts if (answer := answer_of(text, code)).spellings[0]]
    for answer in answers:
        if any(_spells(*pair, habits) for pair in product(guesses, answer.spellings)):
            return Verdict.RIGHT

    typed, message = [graphemes(loosely(each, habits)) for each in guesses], Message(guess, code)
    if any(_nearly_spells(typed, answer) or message.gives_away(answer) for answer in answers):
        return Verdict.CLOSE
    return Verdict.WRONG


def _spells(typed: str, answer: str, habits: Habits) -> bool:
    return len(typed) == len(answer) and all(
        given == wanted or (wanted in habits.omissible and given == bare(wanted))
        for given, wanted in zip(typed, answer, strict=True)
    )


def _nearly_spells(typed: list[list[str]], answer: Answer) -> bool:
    edits = tolerance(answer.length)
    pairs = product(typed, answer.graphemes)
    return any(Levenshtein.distance(*pair, score_cutoff=edits) <= edits for pair in pairs)
