from hashlib import sha256
from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def share_marks(apps: Any, schema_editor: Any) -> None:
    Artwork, Marks, OwnMarks = (apps.get_model("gallery", n) for n in ("Artwork", "Marks", "OwnMarks"))
    # One at a time: a drawing may be megabytes, and SQLite reuses the space of the last.
    for key in list(OwnMarks.objects.values_list("pk", flat=True)):
        own = OwnMarks.objects.get(pk=key)
        digest = sha256(own.stored.encode()).hexdigest()
        if not Marks.objects.filter(pk=digest).exists():
            Marks.objects.create(digest=digest, size=len(own.stored), stored=own.stored)
        Artwork.objects.filter(pk=key).update(marks=digest)
        own.delete()
    # PostgreSQL alters no table that has checks pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("gallery", "0002_admin_labels")]

    operations = [
        migrations.DeleteModel("Export"),
        migrations.RenameModel("Marks", "OwnMarks"),
        migrations.AlterField(
            "ownmarks",
            "artwork",
            models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                primary_key=True,
                related_name="+",
                serialize=False,
                to="gallery.artwork",
            ),
        ),
        migrations.CreateModel(
            "Marks",
            [
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("size", models.PositiveIntegerField()),
                ("stored", models.TextField(help_text="Versioned JSON: see gallery/drawing/picture.py.")),
            ],
        ),
        migrations.AddField(
            "artwork",
            "marks",
            models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="artworks",
                to="gallery.marks",
            ),
        ),
        migrations.RunPython(share_marks),
        migrations.DeleteModel("OwnMarks"),
        migrations.AlterField(
            "artwork",
            "marks",
            models.ForeignKey(
                editable=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="artworks",
                to="gallery.marks",
            ),
        ),
        migrations.CreateModel(
            "Export",
            [
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "marks",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="exports",
                        to="gallery.marks",
                    ),
                ),
                ("name", models.CharField(max_length=20)),
                ("size", models.PositiveIntegerField()),
                ("content", models.BinaryField()),
            ],
            options={
                "indexes": [models.Index(fields=["id", "size"], name="export_sizes")],
                "constraints": [models.UniqueConstraint(fields=("marks", "name"), name="exported_once")],
            },
        ),
    ]
