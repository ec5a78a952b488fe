from datetime import timedelta

from django.db import models
from django.db.models import Exists, OuterRef, Prefetch, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player

from .artwork import Artwork, Wall

MAX_SENTENCE_LENGTH = 100
OPENS_BY_ITSELF_AFTER = timedelta(hours=2)


class Layout(models.TextChoices):
    SEQUENCE = "sequence"
    STACK = "stack"
    LOOP = "loop"


class AlbumQuerySet(models.QuerySet["Album"]):
    def closed(self) -> "AlbumQuerySet":
        return self.filter(_closed())

    def on_show(self) -> "AlbumQuerySet":
        """Those that the people who were at the game may see, each with its `shown` entries."""
        entries = AlbumEntry.objects.exclude(artwork__hidden=True)
        shown = entries.select_related("artwork", "author").order_by("position")
        return (
            self.filter(~_closed(), Exists(entries.filter(album=OuterRef("pk"))), hidden=False)
            .prefetch_related(Prefetch("entries", shown, to_attr="shown"))  # type: ignore[no-redef]
            .order_by("number")
        )


def _closed() -> Q:
    return Q(is_open=False, created_at__gt=timezone.now() - OPENS_BY_ITSELF_AFTER)


class Album(models.Model):
    """Sentences and drawings that several players made in turn."""

    wall = models.ForeignKey(Wall, models.CASCADE, related_name="albums", db_index=False)
    number = models.PositiveSmallIntegerField()
    layout = models.CharField(max_length=10, choices=Layout)
    created_at = models.DateTimeField(auto_now_add=True)
    is_open = models.BooleanField(default=False, help_text="Whether its room has shown it.")
    hidden = models.BooleanField(default=False, help_text="By an admin.")

    shown: list["AlbumEntry"]
    """Set on those that come from `on_show`."""

    objects = AlbumQuerySet.as_manager()

    class Meta:
        constraints = (models.UniqueConstraint(fields=("wall", "number"), name="numbered_once"),)

    def __str__(self) -> str:
        return _("Album %(number)s") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("album", args=[self.wall_id, self.number])

    @property
    def drawn(self) -> list["AlbumEntry"]:
        return [entry for entry in self.shown if entry.artwork_id]


class AlbumEntry(models.Model):
    """A sentence or a drawing. It goes when its author or its drawing does."""

    album = models.ForeignKey(Album, models.CASCADE, related_name="entries", db_index=False)
    position = models.PositiveSmallIntegerField()
    author = models.ForeignKey(Player, models.CASCADE, related_name="album_entries")
    name = models.CharField(max_length=40, help_text="The author's, in that game.")
    text = models.CharField(max_length=MAX_SENTENCE_LENGTH, blank=True)
    artwork = models.ForeignKey(Artwork, models.CASCADE, null=True, related_name="album_entries")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("album", "position"), name="placed_once"),)

    def __str__(self) -> str:
        # The admin prints this for all that goes with a player, so it is not the sentence.
        return self.name

    @property
    def marks_id(self) -> str | None:
        return self.artwork.marks_id if self.artwork else None
