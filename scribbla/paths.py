"""Where Scribbla's own files and its data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the templates and static files inside the package.
_INSTALLED = (_PACKAGE / "templates").is_dir()

RESOURCES = _PACKAGE if _INSTALLED else _PACKAGE.parent
LOCALE_DIR = _PACKAGE / "locale"
MODES_DIR = _PACKAGE.parent / "games" / "modes"


def static_folders() -> dict[str, Path]:
    """By the prefix that each is served under. Each game has its own."""
    of_modes = {f"modes/{each.parent.name}/static": each for each in MODES_DIR.glob("*/static")}
    return {"": RESOURCES / "static", **dict(sorted(of_modes.items()))}


def data_dir() -> Path:
    default = platformdirs.user_data_path("scribbla") if _INSTALLED else RESOURCES / "data"
    folder = Path(os.environ.get("SCRIBBLA_DATA_DIR") or default).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder
