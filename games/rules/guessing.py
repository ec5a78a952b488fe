"""Whether a message is the answer, gives it away, or neither."""

from enum import IntEnum
from itertools import accumulate, product

import regex
from rapidfuzz.distance import Levenshtein

from .spelling import Habits, bare, graphemes, habits_of, spellings
from .words import Word

# These scripts put no space between words, or glue particles onto them.
_RUNS_TOGETHER = regex.compile(
    r"[\p{Han}\p{scx=Hiragana}\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\p{So}]"
)
# "And", "the", "in" and their kin are written as prefixes in Arabic and Hebrew.
_PREFIX = regex.compile(r"[وف]?[بك]?ال|[وف]?لل|و|ו?[בכלמש]?ה?")


class Verdict(IntEnum):
    WRONG = 0
    CLOSE = 1
    RIGHT = 2


def judge_word(guess: str, word: Word, language: str) -> Verdict:
    """By whichever of the word's answers the guess is nearest to."""
    return max(judge(guess, answer, language) for answer in (word.text, *word.also))


def judge(guess: str, answer: str, language: str) -> Verdict:
    habits = habits_of(language)
    guesses, answers = spellings(guess, habits), spellings(answer, habits)
    if not answers[0]:  # The answer is all punctuation, so here it does matter.
        return Verdict.RIGHT if guess.split() == answer.split() else Verdict.WRONG
    if not guesses[0]:
        return Verdict.WRONG

    pairs = list(product(guesses, answers))
    if any(_spells("".join(typed), "".join(word), habits) for typed, word in pairs):
        return Verdict.RIGHT

    tolerance = max(1, len(graphemes("".join(answers[0]))) * 3 // 10)
    forgive = str.maketrans({letter: bare(letter) for letter in habits.omissible})
    for typed, word in pairs:
        words = [part.translate(forgive) for part in typed]
        target = "".join(word).translate(forgive)
        distance = Levenshtein.distance(graphemes("".join(words)), graphemes(target))
        if distance <= tolerance or _mentions(words, target):
            return Verdict.CLOSE
    return Verdict.WRONG


def _spells(typed: str, answer: str, habits: Habits) -> bool:
    return len(typed) == len(answer) and all(
        given == wanted or (wanted in habits.omissible and given == bare(wanted))
        for given, wanted in zip(typed, answer, strict=True)
    )


def _mentions(words: list[str], answer: str) -> bool:
    """Whether `answer` stands among `words` as whole words, however it is spaced."""
    message = "".join(words)
    gaps = list(accumulate(map(len, words), initial=0))
    start = -1
    while (start := message.find(answer, start + 1)) >= 0:
        end = start + len(answer)
        word_start = max(gap for gap in gaps if gap <= start)
        starts_word = _PREFIX.fullmatch(message[word_start:start]) or _breaks_at(message, start)
        if starts_word and (end in gaps or _breaks_at(message, end)):
            return True
    return False


def _breaks_at(message: str, index: int) -> bool:
    """Whether a word could end just before `index` with no space to show it."""
    return bool(_RUNS_TOGETHER.search(message[index - 1 : index + 1]))
