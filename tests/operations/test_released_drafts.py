import pytest

from tests.support.server import Server

from .test_gallery_storage import DRAWING, run

SCRIPT = f"""
import json
from pathlib import Path
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from gallery import drafts

released = [("accounts", "0002_admin_labels"), ("gallery", "0002_admin_labels")]
model = MigrationExecutor(connection).migrate(released).apps.get_model
drawing = Path({str(DRAWING)!r}).read_text()
ann = model("accounts.Player").objects.create(name="Ann")
model("gallery.Draft").objects.create(player=ann, stored=drawing, version="123", kept=False)
call_command("migrate", verbosity=0)

ann, marks = Player.objects.get(), json.loads(drawing)["marks"]
assert (ann.draft.stored, ann.draft.writer) == (drawing, "123")
change = drafts.Change("tab", 1, [], seen={{"123": 0, "tab": 1}}, unchanged=len(marks))
drafts.write(ann, change, "")
drafts.replace(ann, None)
assert json.loads(Artwork.objects.get().marks.stored)["marks"] == marks
Artwork.objects.update(hidden=True)
drafts.replace(ann, Artwork.objects.get())
Artwork.objects.get().delete()
assert Draft.objects.get().stored == drafts.BLANK
ann.delete()
"""


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_released_draft_opens_whole_and_is_kept(tmp_path, request, database):
    site = Server(tmp_path)
    if database == "postgresql":
        site.env["DATABASE_URL"] = request.getfixturevalue("postgresql").new_database()
    run(site, SCRIPT)
