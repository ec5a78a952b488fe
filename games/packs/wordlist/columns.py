"""Finds the words among a table's columns, or asks."""

from collections.abc import Iterator, Set

from django.utils.translation import gettext as _

from games.packs.reading.problems import UnreadableError, nothing_found
from games.packs.reading.tables import Row, column_named, values
from games.packs.reading.text import LETTER, label, shorten
from games.packs.wordlist import names
from games.packs.wordlist.entries import Entry

_LABEL_LENGTH = 40


class WhichColumnError(UnreadableError):
    def __init__(self, columns: list[str]) -> None:
        super().__init__(_("This has several columns. Which one holds the words?"))
        self.columns = columns


def ask(labels: list[str], answer: int | None) -> int:
    if answer is None or not 0 <= answer < len(labels):
        raise WhichColumnError([shorten(text, _LABEL_LENGTH) for text in labels])
    return answer


def is_numbers(cells: list[str]) -> bool:
    return bool(cells) and not any(map(LETTER.search, cells))


def is_difficulties(cells: list[str]) -> bool:
    return bool(cells) and all(label(cell) in names.DIFFICULTIES for cell in cells)


def named_entries(header: list[str], rows: list[Row], answer: int | None) -> Iterator[Entry]:
    labels = [label(name) for name in header]

    def named(wanted: Set[str]) -> list[int]:
        return [index for index, name in enumerate(labels) if name in wanted]

    texts = [index for index in range(len(header)) if _is_text(rows, index)]
    aside = named(names.ALSO | names.DIFFICULTY | names.CATEGORY | names.OTHER)
    likely = [index for index in texts if index not in aside]
    choices = named(names.WORD) or named(names.MAYBE_WORD) or likely
    if len(choices) == 1:
        word = choices[0]
    elif offered := choices or texts:
        word = offered[ask([_describe(rows, index, header[index]) for index in offered], answer)]
    else:
        raise nothing_found()

    also = [index for index in named(names.ALSO) if index != word]
    difficulty = column_named(header, names.DIFFICULTY)
    category = column_named(header, names.CATEGORY)
    for row in rows:
        if text := row.cell(word):
            others = "|".join(map(row.cell, also))
            yield Entry(text, others, row.cell(difficulty), row.cell(category))


def unnamed_entries(rows: list[Row], answer: int | None) -> Iterator[Entry]:
    columns = range(max((len(row.cells) for row in rows), default=0))
    difficulty = next((index for index in columns if is_difficulties(values(rows, index))), None)
    chosen = [index for index in columns if index != difficulty and _is_text(rows, index)]
    if len(chosen) > 1:
        # With no header, this may be an ordinary list that was typed in even rows.
        choice = ask([*(_describe(rows, index) for index in chosen), _("All of them")], answer)
        chosen = chosen[choice : choice + 1] or chosen
    for row in rows:
        for index in chosen or columns:
            if text := row.cell(index):
                yield Entry(text, difficulty=row.cell(difficulty))


def _is_text(rows: list[Row], index: int) -> bool:
    return any(map(LETTER.search, values(rows, index)))


def _describe(rows: list[Row], index: int, name: str = "") -> str:
    examples = ", ".join(values(rows, index)[:3])
    return f"{name}: {examples}" if name else examples
