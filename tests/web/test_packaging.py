"""What goes from a checkout into the wheel, the image and the static files that are served."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from scribbla import assets
from tests.support.server import ROOT
from tests.web.test_deploy_files import in_image

PACKAGED = ("accounts", "gallery", "games", "scribbla", "static", "templates")
GENERATED = ("static/js/room/wire.d.ts", "games/modes/guess/static/wire.d.ts")


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    for name in PACKAGED:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (".gitignore", "LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    for name in GENERATED:
        (folder / name).write_text("export type Version = 2;")
    return folder


def files_in(folder):
    return {path for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("for_image", [False, True])
def test_the_wheel_has_every_source_file_and_nothing_generated(checkout, tmp_path, for_image):
    sources = {path for name in PACKAGED for path in files_in(checkout / name)}
    names = {path.relative_to(checkout).as_posix() for path in sources if path.suffix != ".ts"}
    if for_image:
        for path in files_in(checkout) - in_image(checkout):
            path.unlink()
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=checkout, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info/" not in name}

    moved = {name for name in names if name.startswith(("static/", "templates/"))}
    assert packed == (names - moved) | {f"scribbla/{name}" for name in moved}
    of_games = {Path(name).suffix for name in packed if name.startswith("games/modes/")}
    assert of_games >= {".py", ".js", ".css", ".html", ".po"}


def test_generated_types_are_not_served_and_change_no_address(tmp_path, settings):
    source = tmp_path / "source"
    source.mkdir()
    (source / "screen.js").touch()
    before = assets.fingerprint({"": source})
    (source / "wire.d.ts").write_text("export type Version = 2;")
    assert assets.fingerprint({"": source}) == before

    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [source], tmp_path / "static" / before
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    assets.collect()
    assert [path.name for path in settings.STATIC_ROOT.glob("[!.]*")] == ["screen.js"]
