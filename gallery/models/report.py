from datetime import datetime, timedelta
from typing import Self, TypeVar

from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import Player

from .album import MAX_SENTENCE_LENGTH, Album, Layout
from .artwork import MAX_TITLE_LENGTH, Artwork, Marks

KEPT_AFTER_DECISION = timedelta(days=90)


_Report = TypeVar("_Report", bound="BaseReport")


class ReportQuerySet(models.QuerySet[_Report]):
    def expired(self, now: datetime) -> Self:
        return self.filter(decided_at__lt=now - KEPT_AFTER_DECISION)


class BaseReport(models.Model):
    """A report holds what was reported as it then was, so that nobody can change the evidence."""

    class Status(models.TextChoices):
        OPEN = "open", _("Undecided")
        UPHELD = "upheld", _("Upheld")
        DISMISSED = "dismissed", _("Dismissed")

    reason = models.CharField(_("reason"), max_length=300, blank=True)
    status = models.CharField(
        _("status"), max_length=10, choices=Status, default=Status.OPEN, db_index=True
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    decided_at = models.DateTimeField(null=True, editable=False)

    objects = ReportQuerySet.as_manager()

    class Meta:
        abstract = True


class Report(BaseReport):
    artwork = models.ForeignKey(
        Artwork, models.SET_NULL, null=True, related_name="reports", verbose_name=_("drawing")
    )
    owner = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="+", verbose_name=_("player")
    )
    title = models.CharField(_("title"), max_length=MAX_TITLE_LENGTH)
    artist = models.CharField(_("artist"), max_length=40, blank=True)
    marks = models.ForeignKey(Marks, models.PROTECT, related_name="reports", editable=False)
    reporter = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="reports", verbose_name=_("reported by")
    )

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")

    def __str__(self) -> str:
        return self.title


class AlbumReport(BaseReport):
    album = models.ForeignKey(Album, models.SET_NULL, null=True, related_name="reports")
    layout = models.CharField(max_length=10, choices=Layout)
    version = models.CharField(max_length=64, help_text="See gallery/albums.py.")
    reporter = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        related_name="album_reports",
        verbose_name=_("reported by"),
    )

    class Meta:
        verbose_name = _("album report")
        verbose_name_plural = _("album reports")

    def __str__(self) -> str:
        return f"{self._meta.verbose_name} {self.pk}"


class ReportedEntry(models.Model):
    report = models.ForeignKey(AlbumReport, models.CASCADE, related_name="entries")
    author = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    name = models.CharField(max_length=40)
    text = models.CharField(max_length=MAX_SENTENCE_LENGTH, blank=True)
    marks = models.ForeignKey(Marks, models.PROTECT, null=True, related_name="reported_entries")

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.name
