"""The word lists that ship with Scribbla."""

import csv
from functools import cache
from pathlib import Path

import msgspec

from games.rules.words import Word, WordLists

_FOLDER = Path(__file__).parent / "words"


@cache
def word_lists() -> WordLists:
    return {path.stem: _read(path) for path in _FOLDER.glob("*.csv")}


def _read(path: Path) -> list[Word]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = [
            {**row, "text": row["word"], "also": row["also"].split("|") if row["also"] else []}
            for row in csv.DictReader(file)
        ]
    return msgspec.convert(rows, list[Word])
