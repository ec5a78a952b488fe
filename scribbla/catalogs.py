"""Compiles the .po files of the core and of each game, so that hosts need no gettext."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import polib

from .paths import LOCALE_DIR, MODES_DIR
from .versions import build_once


def script_domain(mode: str) -> str:
    """A page gets only the phrases of the game that it shows, so each has its own domain."""
    return f"djangojs-{mode}"


def fingerprint() -> str:
    digest = hashlib.sha256()
    for source, target in _sources():
        digest.update(target.as_posix().encode())
        digest.update(source.read_bytes())
    return digest.hexdigest()[:10]


def build(folder: Path) -> None:
    """Makes a folder for `LOCALE_PATHS`, unless that is done already."""
    build_once(folder, partial(_compile, folder))


def _sources() -> Iterator[tuple[Path, Path]]:
    """Each .po file, and the .mo file that its phrases go into. The core's come first."""
    for locale in (LOCALE_DIR, *sorted(MODES_DIR.glob("*/locale"))):
        for source in sorted(locale.glob("*/LC_MESSAGES/*.po")):
            target = source.relative_to(locale).with_suffix(".mo")
            if source.stem == "djangojs" and locale != LOCALE_DIR:
                target = target.with_stem(script_domain(locale.parent.name))
            yield source, target


def _compile(folder: Path) -> None:
    merged: defaultdict[Path, polib.POFile] = defaultdict(polib.POFile)
    for source, target in _sources():
        catalog = polib.pofile(source)
        merged[target].metadata = merged[target].metadata or catalog.metadata
        merged[target].extend(catalog)
    for target, catalog in merged.items():
        (folder / target).parent.mkdir(parents=True, exist_ok=True)
        catalog.save_as_mofile(str(folder / target))
