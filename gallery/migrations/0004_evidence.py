import unicodedata
from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import F, OuterRef, Q, Subquery
from django.utils import timezone


def searchable(text: str) -> str:
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in decomposed if not "\u0300" <= c <= "\u036f" and c != "\0")


def fill_in(apps: Any, schema_editor: Any) -> None:
    Artwork, Report = (apps.get_model("gallery", name) for name in ("Artwork", "Report"))
    Artwork.objects.filter(Q(published_at__isnull=False) | Q(hidden=True)).update(was_published=True)

    reported = Artwork.objects.filter(pk=OuterRef("artwork"))
    evidence = ("owner", "title", "artist", "marks")
    Report.objects.update(**{field: Subquery(reported.values(field)) for field in evidence})
    Report.objects.exclude(status="open").update(decided_at=timezone.now())

    renamed = Artwork.objects.exclude(artist=F("owner__name"))
    for key, title, name in list(renamed.values_list("pk", "title", "owner__name")):
        Artwork.objects.filter(pk=key).update(artist=name, search_text=searchable(f"{title} {name}"))
    # PostgreSQL alters no table that has checks pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_admin_labels"), ("gallery", "0003_shared_marks")]

    operations = [
        migrations.RemoveField("artwork", "revision"),
        migrations.AddField(
            "artwork",
            "was_published",
            models.BooleanField(default=False, editable=False, help_text="With these marks, at any time."),
        ),
        migrations.AlterField(
            "report",
            "artwork",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="reports",
                to="gallery.artwork",
                verbose_name="drawing",
            ),
        ),
        migrations.AddField(
            "report",
            "owner",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="accounts.player",
                verbose_name="player",
            ),
        ),
        migrations.AddField(
            "report",
            "title",
            models.CharField(default="", max_length=80, verbose_name="title"),
            preserve_default=False,
        ),
        migrations.AddField("report", "artist", models.CharField(blank=True, max_length=40, verbose_name="artist")),
        migrations.AddField("report", "decided_at", models.DateTimeField(editable=False, null=True)),
        migrations.AddField(
            "report",
            "marks",
            models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="reports",
                to="gallery.marks",
            ),
        ),
        migrations.RunPython(fill_in),
        migrations.AlterField(
            "report",
            "marks",
            models.ForeignKey(
                editable=False,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="reports",
                to="gallery.marks",
            ),
        ),
    ]
