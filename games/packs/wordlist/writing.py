"""A word list as text that reads back the same."""

from collections.abc import Iterable

import regex

from games.packs.reading import NUMBER, label
from games.packs.wordlist.names import WORD
from games.packs.wordlist.punctuation import SEPARATORS
from games.packs.wordlist.spaces import runs_together
from games.rules.words import Word

_PLAIN = regex.compile(rf'(?!\d+\s|sep=)[\pL\pN][^"#{SEPARATORS}]*+(?<![:：])')


def write_words(words: Iterable[Word]) -> str:
    """One entry a line, quoted where it could be taken for something else."""
    lines = [_line([word.text, *word.also]) for word in words]
    if runs_together(lines):
        lines = [line if line.startswith('"') else f'"{line}"' for line in lines]
    if lines and label(lines[0]) in WORD:
        # Give the reader a real header to take, or it would take the first word.
        lines.insert(0, "word")
    return "".join(f"{line}\n" for line in lines)


def _line(answers: list[str]) -> str:
    line = " | ".join(answers)
    if all(map(_PLAIN.fullmatch, answers)) and not NUMBER.match(line):
        return line
    return '"' + line.replace('"', '""') + '"'
