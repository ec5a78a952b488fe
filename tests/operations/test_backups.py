import contextlib
import sqlite3
import subprocess
import sys
import zipfile

import pytest
from django.core.management import CommandError, call_command

from tests.support.server import ROOT, Server

DATABASE = "scribbla.sqlite3"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    server = Server(folder)
    server.prepare()
    server.manage("backup", folder / "good.zip")
    server.backup = folder / "good.zip"
    return server


def stored(site):
    kept = (site.data / name for name in (DATABASE, "secret-key"))
    return [file.read_bytes() for file in kept], list(site.data.glob("*.zip"))


def failure(site, *arguments, largest_file):
    """What the command says, having changed nothing."""
    before = stored(site)
    command = ["prlimit", f"--fsize={largest_file}", sys.executable, "manage.py", *arguments]
    done = subprocess.run(command, cwd=ROOT, env=site.env, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert stored(site) == before
    return done.stderr


def test_a_full_disk_leaves_no_backup_and_restores_nothing(site, tmp_path):
    assert "Can't write" in failure(site, "backup", tmp_path / "new.zip", largest_file=50_000)
    assert list(tmp_path.iterdir()) == []
    assert "too large" in failure(site, "restore", site.backup, largest_file=50_000)


def truncated(good, file):
    file.write_bytes(good.read_bytes()[:-100])


def bad_deflate(good, file):
    whole = good.read_bytes()
    start = whole.index(DATABASE.encode()) + len(DATABASE)
    file.write_bytes(whole[:start] + b"\xff" * 8 + whole[start + 8 :])


def with_database(file, content):
    with zipfile.ZipFile(file, "w") as backup:
        backup.writestr(DATABASE, content)
        backup.writestr("secret-key", "another")


def bad_page(good, file):
    with zipfile.ZipFile(good) as backup:
        copy = backup.extract(DATABASE, file.parent)
        content = bytearray(backup.read(DATABASE))
    with contextlib.closing(sqlite3.connect(copy)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'gallery_artwork'"
        (page,) = database.execute(query).fetchone()
    content[(page - 1) * 4096 : page * 4096] = b"\xff" * 4096
    with_database(file, content)


def other_database(good, file):
    with_database(file, b"")


def other_files(good, file):
    with zipfile.ZipFile(file, "w") as other:
        other.writestr("holiday.jpg", "")


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (truncated, "is damaged"),
        (bad_deflate, "is damaged"),
        (bad_page, "database"),
        (other_database, "not a Scribbla backup"),
        (other_files, "not a Scribbla backup"),
    ],
)
def test_a_bad_backup_is_refused(site, tmp_path, settings, monkeypatch, make, why):
    settings.DATA_DIR = site.data
    monkeypatch.setitem(settings.DATABASES["default"], "NAME", site.data / DATABASE)
    make(site.backup, file := tmp_path / "bad.zip")
    before = stored(site)
    with pytest.raises(CommandError, match=rf"\A.*{why}.*\Z"):
        call_command("restore", file)
    assert stored(site) == before


def test_a_backup_is_private_and_restores_into_an_empty_folder(site, tmp_path):
    assert site.backup.stat().st_mode & 0o777 == 0o600
    assert "Restored." in Server(tmp_path).manage("restore", site.backup)
    assert (tmp_path / "data/secret-key").read_text() == (site.data / "secret-key").read_text()
