"""The gallery's tables on real databases: upgraded, moved, and raced for."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT, Server

DRAWING = Path(__file__).parent / "formats/drawing-1.json"

UPGRADE_FROM_THE_RELEASE = f"""
from pathlib import Path
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

released = [("accounts", "0002_admin_labels"), ("gallery", "0002_admin_labels")]
model = MigrationExecutor(connection).migrate(released).apps.get_model
ann = model("accounts.Player").objects.create(name="Ann")
drawing = Path({str(DRAWING)!r}).read_text()
for title, stored in [("a", drawing), ("b", drawing), ("c", '{{"version":1,"marks":[]}}')]:
    art = model("gallery.Artwork").objects.create(owner=ann, title=title, artist="Old", hidden=title == "a")
    model("gallery.Marks").objects.create(artwork=art, stored=stored)
    model("gallery.Export").objects.create(artwork=art, name="image.png", revision=1, content=b"x")
model("gallery.Report").objects.create(artwork=art, reporter=ann, reason="empty")
call_command("migrate", verbosity=0)
"""

IS_WHOLE = f"""
from pathlib import Path
from gallery import artworks

drawing = Path({str(DRAWING)!r}).read_text()
a, b, c = Artwork.objects.order_by("title")
assert a.marks.stored == b.marks.stored == drawing and a.marks.size == len(drawing)
assert c.marks.stored == '{{"version":1,"marks":[]}}'
artworks.keep(a.owner, "d", drawing).delete()
assert Marks.objects.count() == 2
report = Report.objects.get()
assert (report.artwork, report.title, report.marks, report.owner) == (c, "c", c.marks, c.owner)
assert set(Artwork.objects.visible_to_admins()) == {{a, c}}
a.owner.name = "Zoë"
assert Artwork.objects.matching("ann").count() == 3
a.owner.save()
assert Artwork.objects.get(search_text="b zoe").artist == "Zoë"
"""

RACE = """
from concurrent.futures import ThreadPoolExecutor
from django.db import connection
from gallery import artworks

def keep_and_delete(player):
    for _ in range(40):
        art = artworks.keep(player, "copy", "the same")
        assert art.marks.stored == "the same"
        art.delete()
    connection.close()

players, before = [Player.objects.create() for _ in range(4)], Marks.objects.count()
with ThreadPoolExecutor(4) as threads:
    list(threads.map(keep_and_delete, players))
assert Marks.objects.count() == before
"""


def run(site, script, **env):
    """Not through manage.py, which would migrate first."""
    command = [sys.executable, "-m", "django", "shell", "-c", script]
    done = subprocess.run(command, cwd=ROOT, env=site.env | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture
def site(tmp_path):
    return Server(tmp_path)


def test_released_drawings_open_whole_and_move_to_postgresql(site, database, tmp_path):
    dump, left_out = (
        str(tmp_path / "site.json"),
        ["contenttypes", "auth.permission", "gallery.export"],
    )
    dumping = f"call_command('dumpdata', '--natural-foreign', exclude={left_out}, output={dump!r})"
    run(site, UPGRADE_FROM_THE_RELEASE + dumping)
    loading = f"from django.core.management import call_command\ncall_command('loaddata', {dump!r})"
    run(site, loading + IS_WHOLE, DATABASE_URL=database)


def test_on_postgresql_they_open_whole_and_no_race_loses_a_shared_one(site, postgresql):
    run(site, UPGRADE_FROM_THE_RELEASE + IS_WHOLE + RACE, DATABASE_URL=postgresql.new_database())
