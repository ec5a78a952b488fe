"""A game is one folder: nothing outside it names it or its parts."""

import re
from functools import cache
from pathlib import Path

import pytest

from games.modes import MODES

ROOT = Path(__file__).resolve().parents[2]
PRODUCT = ("accounts", "gallery", "games", "scribbla", "static", "templates")
SOURCE = {".py", ".js", ".css", ".html"}
SAME_WORDS_IN_OTHER_SENSES = r"/migrations/|/packs/|/warm.up\."


@cache
def sources():
    files = (file for folder in PRODUCT for file in (ROOT / folder).rglob("*"))
    return {
        file: file.read_text(encoding="utf-8")
        for file in files
        if file.suffix in SOURCE and not re.search(SAME_WORDS_IN_OTHER_SENSES, file.as_posix())
    }


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_nothing_outside_its_folder_names_it(mode):
    folder, registry = ROOT / "games/modes" / mode.name, ROOT / "games/modes/__init__.py"
    codes = {code.value for kind in mode.codes for code in kind if "_" in code}
    words = {mode.game.__name__, mode.settings.__name__, *codes}
    patterns = [
        rf"""["']({mode.name}|{re.escape(mode.title)})["']""",
        rf"modes[./]{mode.name}\b|\B\.{mode.name}\b",
        rf"\b({'|'.join(words)})\b",
    ]
    mentions = [
        (str(file.relative_to(ROOT)), found[0])
        for file, text in sources().items()
        if folder not in file.parents and file != registry
        if (found := re.search("|".join(patterns), text))
    ]
    assert mentions == []
