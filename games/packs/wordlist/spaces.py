"""Notices lists with only spaces between entries, which no rule can split."""

from collections import Counter

import regex

from games.packs.wordlist.entries import MAX_LENGTH

_MARKS = regex.compile(r'["|!?.:(]')
_GLUE = frozenset({"the", "and", "for", "you", "der", "die", "das", "und", "les", "los", "las"})


def runs_together(lines: list[str]) -> bool:
    """Phrases vary in length and share their small words. Rows of nouns do neither."""
    lines = lines[:200]
    unmarked = [line for line in lines if '"' not in line and "|" not in line]
    if sum(len(line) > MAX_LENGTH and line.count(" ") > 8 for line in unmarked) * 2 > len(lines):
        return True

    least = 3 if len(lines) >= 5 else 5
    rows = [words for line in unmarked if len(words := line.lower().split()) >= least]
    if not rows or len(rows) < 0.8 * len(lines):
        return False
    uses = Counter(word for row in rows for word in set(row))
    common = max(3 if len(rows) > 2 else 2, len(rows) // 20)

    def is_glue(word: str) -> bool:
        small = len(word) <= 2 and word.islower()
        return small or word in _GLUE or uses[word] >= common or bool(_MARKS.search(word))

    return sum(any(map(is_glue, row)) for row in rows) < 0.25 * len(rows)
